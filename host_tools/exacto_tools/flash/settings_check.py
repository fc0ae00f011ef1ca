"""Why the owner's settings would not do what they mean. Both `doctor` and `flash` say so."""

import posixpath
from collections.abc import Iterator
from difflib import SequenceMatcher

from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.connection.drive import Contents
from exacto_tools.disk.files import UnfitFile
from exacto_tools.flash import near_misses
from exacto_tools.flash.installed import BACKUP_FOLDER, NEW_SETTINGS, STAGED, settings_path
from exacto_tools.flash.problem import Problem
from exacto_tools.flash.shadows import MODULE_ENDINGS
from exacto_tools.payload import settings
from exacto_tools.payload.settings import SETTINGS, FromMenu, Values
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make

LIKENESS = 0.75  # "setings.tml" passes, and "sensors.txt" does not
SPARE_ENDINGS = (".bak", ".old", ".orig", "~")


def read(contents: Contents) -> bytes:
    """Empty if there is no such file."""
    path = settings_path(contents)
    try:
        return contents.require(path, MAX_BYTES) if contents.find(path) else b""
    except UnfitFile as error:
        raise UserError(
            f"{SETTINGS} {error.fault}, so the game reads no settings. "
            f"Put a text file of up to {MAX_BYTES // 1024} KB in its place."
        ) from None


def problems(
    contents: Contents, from_menu: FromMenu, new_file: bytes | None = None
) -> Iterator[Problem]:
    """`new_file` is about to replace the drive's."""
    try:
        data = new_file or read(contents)
    except UserError as error:
        yield Problem("settings_unfit", str(error))
        return
    values, _, bad_lines = settings.read(data)
    for line in bad_lines:
        sentence = f"{SETTINGS}: {line.rstrip('.')}. Until you correct it, the default applies."
        yield Problem("bad_setting", sentence, line)
    for line in near_misses.in_file(data):
        yield Problem("bad_setting", f"{SETTINGS}: {line}", line)
    for path in _misnamed(contents, values):
        sentence = (
            f"The game does not read {path}. It reads only {SETTINGS}, at the top of the drive: "
            "move your lines there. Your computer may be hiding the end of each file's name."
        )
        yield Problem("misnamed_settings", sentence, path)
    in_force = settings.in_force(data, from_menu)
    if in_force["kiosk"] and not in_force["pin"]:
        unless = ", unless one was set on the device" if from_menu is None else ""
        yield Problem(
            "no_pin",
            f"Kiosk mode is on with no PIN{unless}. Staff cannot open the settings, or USB. "
            f"Flash with --kiosk{with_make('KIOSK=1')} to have a PIN made, or add "
            f'EXACTO_PIN = "4821", with digits of your own, to {SETTINGS}.',
        )


def turns_kiosk_on(contents: Contents) -> bool:
    return bool(_values_in(contents, SETTINGS).get("kiosk"))


def _misnamed(contents: Contents, in_use: Values) -> Iterator[str]:
    """Files that were meant to be settings.toml, but not spare copies of the real one."""
    for path, size in contents.sizes.items():
        if size is None or not _resembles_settings(path.lower()):
            continue
        if path.lower().endswith(SPARE_ENDINGS) and contents.read(SETTINGS):
            continue
        has_extra_ending = path.lower().startswith(f"{SETTINGS}.")
        says_more = not _values_in(contents, path).items() <= in_use.items()
        if says_more or (has_extra_ending and not in_use):
            yield path


def _resembles_settings(path: str) -> bool:
    if path == ".env":  # where other programs keep such lines
        return True
    if path in (SETTINGS, NEW_SETTINGS) or path.startswith((".", BACKUP_FOLDER, STAGED[SETTINGS])):
        return False
    if "/" in path and path.endswith(MODULE_ENDINGS):
        return False  # the game has modules called settings
    name = posixpath.basename(path)
    is_misspelt = SequenceMatcher(None, name, SETTINGS).ratio() >= LIKENESS
    return is_misspelt or "setting" in name or ".toml" in name


def _values_in(contents: Contents, path: str) -> Values:
    return settings.read(contents.read(path, MAX_BYTES) or b"").values
