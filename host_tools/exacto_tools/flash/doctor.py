"""`exacto doctor`: why a device does not start. It changes nothing."""

from binascii import crc32
from collections.abc import Iterator

from exacto import VERSION
from exacto.rules.deck import DeckError, DeckFile
from exacto.storage.settings_file import parse
from exacto_tools import payload
from exacto_tools.catalogue import DeviceInfo
from exacto_tools.connection import queries
from exacto_tools.connection.console import Console, PortError
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.find import KIOSK_HINT, Target
from exacto_tools.errors import UserError
from exacto_tools.flash import choose, guard
from exacto_tools.flash.install import shortlist
from exacto_tools.flash.survey import SETTINGS, installed_manifest, installed_paths, shadowing
from exacto_tools.payload import manifest
from exacto_tools.payload.bytecode import NEWEST_CIRCUITPYTHON

FLASH_AGAIN = "Run `make flash`."

SAFE_MODE_CURES = {
    "USER": "Reset or BOOTSEL was pressed as it started. Press reset once.",
    "BROWNOUT": "The power dipped. Charge the battery or try another cable, then press reset.",
    "WATCHDOG": "The program hung. Press reset.",
    "NO_CIRCUITPY": "Its drive is damaged. Copy your files off, then run "
    "`import storage; storage.erase_filesystem()` at its prompt and flash again.",
}


def examine(target: Target, serial_seconds: float) -> int:
    """Print the findings, and return the exit status."""
    print(f"Found {target}.", flush=True)
    contents = Contents(target.drive)
    problems = [
        *_drive_problems(target, contents),
        *_settings_problems(contents),
        *_device_problems(target, contents, serial_seconds),
    ]
    for problem in problems:
        print(f"problem: {problem}")
    count = f"{len(problems) or 'No'} problem{'' if len(problems) == 1 else 's'}"
    print(f"{count} found on {target.drive}.")
    return 1 if problems else 0


def _drive_problems(target: Target, contents: Contents) -> Iterator[str]:
    try:
        target.boot.check_version()
        fitting = choose.candidates(target)
    except UserError as error:
        yield str(error)
        return
    if guard.is_guard(contents.read(guard.PATH)):
        yield f"The install is incomplete: a flash was interrupted. {FLASH_AGAIN}"
        return
    if not contents.find("lib/exacto") and not contents.find(manifest.PATH):
        yield f"Exacto is not installed. {FLASH_AGAIN}"
        return
    has_bytecode = any(path.endswith(".mpy") for path in installed_paths(contents))
    if has_bytecode and target.boot.major > NEWEST_CIRCUITPYTHON:
        yield f"CircuitPython {target.boot.version} may not load the game's bytecode. {FLASH_AGAIN}"
    if target.boot.error:
        yield f"boot.py failed at the last start: {target.boot.error}. {FLASH_AGAIN}"
    name = choose.remembered(contents)
    if all(device.name != name for device in fitting):
        yield (
            f"{payload.DEVICE_FILE} names {name[:40] or 'no device'}, but this board is a "
            f"{' or '.join(device.name for device in fitting)}. {FLASH_AGAIN}"
        )
    device = choose.known(target, contents)
    if device:
        yield from _deck_problems(target, contents, device)
    yield from _file_problems(contents, device)


def _deck_problems(target: Target, contents: Contents, device: DeviceInfo) -> Iterator[str]:
    path = payload.deck_path(device)
    try:
        DeckFile(str(target.drive.root / (contents.find(path) or path)), device.screen).verify()
    except DeckError as error:
        yield f"{path}: {error} {FLASH_AGAIN}"


def _file_problems(contents: Contents, device: DeviceInfo | None) -> Iterator[str]:
    """Files are compared with the drive's own list, so another version is not a fault."""
    installed = installed_manifest(contents)
    if installed is None:
        yield f"{manifest.PATH} is missing or unreadable, so no file was checked. {FLASH_AGAIN}"
        return
    if installed.version != VERSION:
        print(f"note: the drive has Exacto {installed.version}; this tool installs {VERSION}.")
    missing, changed = [], []
    for path, checksum in installed.checksums.items():
        content = contents.read(path)
        if device and path == payload.deck_path(device):
            continue  # any sound deck for this screen plays
        if content is None:
            missing.append(path)
        elif crc32(content) != checksum:
            changed.append(path)
    if missing:
        yield f"Missing: {shortlist(missing)}. {FLASH_AGAIN}"
    if changed:
        yield f"Changed since the install: {shortlist(changed)}. {FLASH_AGAIN} It keeps a backup."
    for path in shadowing(contents, list(installed.checksums)):
        yield f"{path} is used in place of the game's own file. {FLASH_AGAIN} It keeps a backup."


def _settings_problems(contents: Contents) -> Iterator[str]:
    values, problems = parse(contents.read(SETTINGS) or b"")
    if values.get("kiosk"):
        print(f"note: {SETTINGS} turns kiosk mode on. {KIOSK_HINT}")
    for problem in problems:
        yield f"{SETTINGS}: {problem.rstrip('.')}. Until you correct it, the default applies."


def _device_problems(target: Target, contents: Contents, seconds: float) -> Iterator[str]:
    unchecked = "Safe mode and the last crash were not checked."
    if not target.port:
        print(f"note: no serial port was found. {unchecked}")
        return
    on_drive = {
        path: content
        for path in installed_paths(contents)
        if (content := contents.read(path)) is not None
    }
    try:
        with Console(target.port, seconds) as console:
            identity = queries.identify_as(console, target)
            unread = queries.differing_files(console, manifest.checksums(on_drive))
    except PortError as error:
        print(f"note: {error} {unchecked}")
        return
    if identity.safe_mode != "NONE":
        cure = SAFE_MODE_CURES.get(identity.safe_mode, "Press reset; if it returns, flash again.")
        yield f"The device is in safe mode ({identity.safe_mode}), so it runs no program. {cure}"
    crash = identity.traceback.strip().splitlines()
    if crash and not crash[-1].startswith("KeyboardInterrupt"):
        yield "The program stopped with an error:" + "".join(f"\n  {line}" for line in crash)
    if unread:
        yield (
            f"The device and the computer see {shortlist(unread)} differently. "
            "Eject the drive, plug the device in again and flash again."
        )
