"""How a drive differs from what should be on it, and whose each differing file is."""

import posixpath
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from exacto.storage.new_week import NEW_WEEK_FILE
from exacto_tools.connection.drive import Contents
from exacto_tools.disk import paths
from exacto_tools.flash import guard
from exacto_tools.flash.drive_paths import is_within, parents
from exacto_tools.flash.installed import (
    TEMPORARY,
    installed_manifest,
    installed_paths,
    settings_path,
)
from exacto_tools.flash.shadows import MODULE_ENDINGS, shadowing
from exacto_tools.payload import manifest

_CHROMES_ENDING = re.compile(r"(\.\d+)?\.crswap$")


@dataclass
class Survey:
    """`missing` has the payload's paths; the lists have the drive's own spelling."""

    missing: dict[str, bytes]  # absent, or there with other content
    interrupted: bool
    outdated: list[str] = field(default_factory=list)  # ours, so safe to delete
    foreign: list[str] = field(default_factory=list)  # in the way, and must be kept
    litter: list[str] = field(default_factory=list)  # of no use, and never run


def survey(contents: Contents, files: dict[str, bytes], built_ins: Collection[str]) -> Survey:
    contents.checksums([*files, *installed_paths(contents)])  # all at once
    found = Survey(
        {path: content for path, content in files.items() if not contents.holds(path, content)},
        interrupted=guard.is_up(contents),
    )
    installed = installed_manifest(contents)
    recorded = {path.lower(): crc for path, crc in installed.checksums.items()} if installed else {}
    wanted = {path.lower(): content for path, content in files.items()}
    folders = {folder for path in wanted for folder in parents(path)}
    our_names = {*wanted, *folders, NEW_WEEK_FILE}
    shadows = set(shadowing(contents, list(wanted), built_ins))
    package = "exacto/" if "exacto" in folders else "lib/exacto/"

    def is_as_recorded(path: str) -> bool:
        if path.lower() not in recorded or contents.crc32(path) != recorded[path.lower()]:
            return False
        # All decks of one size have the same CRC-32, so an owner's own would pass for ours.
        is_deck = path.lower().endswith((".deck", ".demo"))
        return not is_deck or any(contents.holds(path, ours) for ours in _shipped_decks())

    def is_unedited(path: str) -> bool:
        """Whether an earlier install left this file, or this folder and all that is in it."""
        inside = [
            one for one, size in contents.sizes.items() if size is not None and is_within(one, path)
        ]
        return any(is_within(ours, path.lower()) for ours in recorded) and all(
            _owner_of_sidecar(one) or is_as_recorded(one) for one in inside
        )

    for path, size in contents.sizes.items():
        key = path.lower()
        is_our_module = key.startswith(package) and key.endswith(MODULE_ENDINGS)
        if any(folder in shadows or folder in found.foreign for folder in parents(path)):
            continue  # it goes with its folder
        if path in shadows:
            (found.outdated if is_unedited(path) else found.foreign).append(path)
        elif size is None:
            if key in wanted or key in TEMPORARY:
                found.foreign.append(path)
        elif key == settings_path(contents):
            continue
        elif _CHROMES_ENDING.sub("", key) in TEMPORARY or _owner_of_sidecar(key) in our_names:
            found.litter.append(path)
        elif key in wanted or key in recorded or key in folders or is_our_module:
            if key in wanted and contents.holds(path, wanted[key]):
                continue
            cut_short = key in wanted and contents.holds(path, wanted[key][:size])
            if cut_short or is_as_recorded(path) or (installed and key == manifest.PATH):
                found.outdated.append(path)
            elif key in wanted or key in folders or is_our_module:
                found.foreign.append(path)
    return found


def _shipped_decks() -> list[bytes]:
    """Every deck file of every screen size, including those of release 1.0."""
    return [path.read_bytes() for path in sorted(paths.BOARDS_DATA.glob("*x*.*"))]


def _owner_of_sidecar(path: str) -> str | None:
    """The file that a macOS `._` file describes, or that Chrome was writing when it was cut off."""
    if _CHROMES_ENDING.search(path):
        return _CHROMES_ENDING.sub("", path)
    folder, name = posixpath.split(path)
    return posixpath.join(folder, name[2:]) if name.startswith("._") else None
