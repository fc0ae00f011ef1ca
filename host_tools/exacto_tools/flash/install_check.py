"""What is wrong with the game as it lies on a drive. A flash cures each of these."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto.rules.deck import MAX_FILE_BYTES, DeckError, DeckFile
from exacto_tools import payload
from exacto_tools.connection.boot_out import KnownDrive
from exacto_tools.connection.drive import MAX_BYTES, Contents
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.files import UnfitFile
from exacto_tools.flash import choose, guard
from exacto_tools.flash.installed import (
    has_our_save_file,
    installed_manifest,
    installed_paths,
    installed_version,
    settings_path,
)
from exacto_tools.flash.problem import Kind, Problem
from exacto_tools.flash.shadows import puts_lib_first, shadowing
from exacto_tools.payload import manifest, save_file
from exacto_tools.payload.bytecode import NEWEST_CIRCUITPYTHON
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.terminal.errors import shortlist

FLASH_AGAIN = "Run `exacto flash`."
KEEPS_A_BACKUP = f"{FLASH_AGAIN} It keeps a backup."


def problems(
    target: KnownDrive, contents: Contents, built_ins_of: Callable[[DeviceInfo], Collection[str]]
) -> Iterator[Problem]:
    """`built_ins_of` gives the game's imports from CircuitPython that a file could hide."""
    is_described = choose.remembered(contents) == catalogue.DESCRIBED
    fitting = [] if is_described else choose.candidates(target)
    if guard.is_up(contents) or settings_path(contents) != SETTINGS:
        yield _cured("interrupted", "The install is incomplete: a flash was interrupted.")
        return
    if not has_the_game(contents):
        yield _cured("not_installed", "Exacto is not installed.")
        return
    has_bytecode = any(path.endswith(".mpy") for path in installed_paths(contents))
    boot = target.boot
    if has_bytecode and boot.major > NEWEST_CIRCUITPYTHON:
        yield _cured("too_new", f"CircuitPython {boot.version} may not load the game's bytecode.")
    if boot.error:
        yield _cured("boot_failed", f"boot.py failed at the last start: {boot.error}.", boot.error)
    if fitting:
        yield from _name_problems(contents, fitting)
    device = choose.known(target, contents)
    if device:
        yield from _deck_problems(contents, device)
    yield from _file_problems(contents, device)
    if device and _lacks_save_file(contents, device):
        cause = f"{SAVE_FILE} is missing or damaged, so a power cut can lose scores."
        yield _cured("bad_files", cause, SAVE_FILE)
    built_ins = built_ins_of(device or fitting[0])
    for path in shadowing(contents, installed_paths(contents), built_ins, puts_lib_first(contents)):
        cause = f"{path} is used in place of a module or file that the game needs."
        yield Problem("in_the_way", f"{cause} {KEEPS_A_BACKUP}", path)


def has_the_game(contents: Contents) -> bool:
    return any(map(contents.find, ("lib/exacto", "exacto/__init__.mpy", manifest.PATH)))


def _cured(kind: Kind, cause: str, detail: str = "") -> Problem:
    return Problem(kind, f"{cause} {FLASH_AGAIN}", detail)


def _lacks_save_file(contents: Contents, device: DeviceInfo) -> bool:
    """An install of another version is not a fault, and may have no use for one."""
    if installed_version(contents) != VERSION:
        return False
    size = contents.size(SAVE_FILE) or 0
    return not has_our_save_file(contents) or size < len(save_file.blank(device.chip))


def _name_problems(contents: Contents, fitting: list[DeviceInfo]) -> Iterator[Problem]:
    name = choose.remembered(contents)
    if all(device.name != name for device in fitting):
        fault = _fault_of(contents, payload.DEVICE_FILE) or f"names {name[:40] or 'no device'}"
        names = " or ".join(device.name for device in fitting)
        cause = f"{payload.DEVICE_FILE} {fault}, but this device is a {names}."
        yield _cured("bad_files", cause, payload.DEVICE_FILE)


def _deck_problems(contents: Contents, device: DeviceInfo) -> Iterator[Problem]:
    path = payload.deck_path(device)
    # The firmware's reader would call each of these faults "missing".
    if fault := _fault_of(contents, path, MAX_FILE_BYTES):
        yield _cured("bad_files", f"{path}: The deck file {fault}.", path)
        return
    with tempfile.TemporaryDirectory() as folder:  # the firmware's reader takes only a path
        copy = Path(folder, "deck")
        copy.write_bytes(contents.require(path))
        try:
            DeckFile(str(copy), device.screen).verify()
        except DeckError as error:
            yield _cured("bad_files", f"{path}: {error}", path)


def _file_problems(contents: Contents, device: DeviceInfo | None) -> Iterator[Problem]:
    """Files are compared with the drive's own list, so another version is not a fault."""
    installed = installed_manifest(contents)
    if installed is None:
        fault = _fault_of(contents, manifest.PATH) or "is damaged, or from a newer Exacto"
        yield _cured(
            "bad_files", f"{manifest.PATH} {fault}, so no file was checked.", manifest.PATH
        )
        return
    if installed.version != VERSION:
        print(f"note: the drive has Exacto {installed.version}; this tool installs {VERSION}.")
    paths = defaultdict(list)
    contents.checksums(installed.checksums)  # all at once
    for path, checksum in installed.checksums.items():
        if device and path == payload.deck_path(device):
            continue  # any sound deck for this screen plays
        if not contents.find(path):
            paths["Missing", FLASH_AGAIN].append(path)
        elif contents.crc32(path) == checksum:
            continue
        elif contents.size(path) != 0:
            paths["Changed since the install", KEEPS_A_BACKUP].append(path)
        else:
            paths["Empty, as after unplugging without ejecting", FLASH_AGAIN].append(path)
    for (fault, cure), affected in paths.items():
        yield Problem(
            "bad_files", f"{fault}: {shortlist(affected)}. {cure}", ", ".join(affected[:3])
        )


def _fault_of(contents: Contents, path: str, max_bytes: int = MAX_BYTES) -> str | None:
    """Why there is nothing to read, in words that follow the file's name."""
    try:
        return None if contents.require_start(path, 1, max_bytes) else "is empty"
    except UnfitFile as error:
        return error.fault
