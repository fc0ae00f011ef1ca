"""After the copy, the device itself says what it reads."""

import time
from collections.abc import Mapping

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto_tools.connection import checksum, queries, volumes
from exacto_tools.connection.checksum import Checksum
from exacto_tools.connection.console import Console
from exacto_tools.connection.drive import Drive
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.flash import guard
from exacto_tools.payload import modules
from exacto_tools.terminal.errors import UserError, shortlist

LATE_WRITE_SECONDS = 90
SECONDS_BETWEEN_LOOKS = 3
LATE_MACOS = "macOS 14.0 to 14.3 holds back writes to small drives for up to a minute."
IN_PIECES = (
    f"{SAVE_FILE} lies in several pieces on the drive, so the device cannot save in it. Flash "
    "again. If that does not cure it, move some files off the drive first."
)


def run(
    console: Console, drive: Drive, device: DeviceInfo, files: dict[str, bytes], flushed: bool
) -> str:
    """Return the result in words. `flushed` is whether the system agreed to flush the drive."""
    files = {path: content for path, content in files.items() if path != SAVE_FILE}
    # Removing the guard is the last change, so the device must see that too.
    expected = {path: checksum.of(content) for path, content in files.items()} | {guard.PATH: None}
    wrong = queries.differing_files(console, expected)
    delay = _cause_of_delay(flushed) if isinstance(drive, MountedDrive) else ""
    if wrong and delay:
        print(f"{delay} Waiting up to {LATE_WRITE_SECONDS} s; leave the device plugged in.")
        wrong = _wait_for(console, expected)
    if wrong:
        console.close()  # a restart would run those files, or cut off a delayed write
        raise UserError(
            f"The self-test failed: the device does not read {shortlist(wrong)} as written. "
            f"{drive.TO_RECONNECT} and flash again. {delay}".rstrip()
        )
    version, free = queries.version_and_memory(console)
    if version != VERSION:
        raise UserError(
            f"The self-test failed: the device imports Exacto {version}, not {VERSION}. "
            "Run `exacto doctor`."
        )
    if queries.is_save_file_in_pieces(console):
        raise UserError(f"The self-test failed. {IN_PIECES}")
    if fault := fault_of_device(console, device):
        raise UserError(f"The self-test failed. {fault}")
    return f"self-test passed ({len(files)} files, {free // 1024} KB of memory free)"


def fault_of_device(console: Console, device: DeviceInfo) -> str:
    """Only the device can say whether it has all that a description asks for."""
    if not device.description:
        return ""
    if lacking := queries.lacking_modules(console, modules.built_ins_needed(device)):
        return (
            f"This device's CircuitPython has no module {', '.join(lacking)}, "
            "which the game needs. Try its newest release, or another device."
        )
    return queries.fault_in_setting_up(console)


def _cause_of_delay(flushed: bool) -> str:
    if volumes.delays_writes():
        return LATE_MACOS
    return "" if flushed else "Windows would not flush the drive, and holds back some writes."


def _wait_for(console: Console, expected: Mapping[str, Checksum | None]) -> list[str]:
    """The files that still differ when the time is up."""
    give_up = time.monotonic() + LATE_WRITE_SECONDS
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        wrong = queries.differing_files(console, expected)
        if not wrong or time.monotonic() >= give_up:
            return wrong
