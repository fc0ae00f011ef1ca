"""Whether a folder is a device's drive, or that of a bootloader."""

import os
import re
from pathlib import Path

from exacto_tools.connection import boot_out, volumes
from exacto_tools.connection.advice import drive_faults
from exacto_tools.connection.boot_out import (
    BOOTLOADER_FILE,
    NAME,
    OLDEST_MAJOR,
    READ_BYTES,
    WRITE_IT_AGAIN,
    BootOut,
    download_page,
)
from exacto_tools.devices import catalogue
from exacto_tools.disk.files import UnfitFile, read_start
from exacto_tools.payload import DEVICE_FILE
from exacto_tools.terminal.errors import UserError

_TINYUF2_FOR_10 = (0, 31)  # the first with room for CircuitPython 10 on every ESP32-S2 and S3


def boot_out_of(root: Path) -> BootOut | None:
    """None if `root` is no device's drive. A device that cannot be used raises the reason."""
    names = {name.lower(): name for name in os.listdir(root)}  # FAT ignores letter case
    if NAME in names:
        return boot_out.parse(root, _start_of(root, names[NAME]))
    if BOOTLOADER_FILE in names:
        text = _start_of(root, names[BOOTLOADER_FILE]).decode(errors="replace")
        raise UserError(_bootloader_advice(root, text))
    if DEVICE_FILE in names or (names and has_our_label(root)):
        raise UserError(f"{NAME} is missing from {root}. {WRITE_IT_AGAIN}")
    return None


def has_our_label(root: Path) -> bool:
    return "CIRCUITPY" in volumes.label(root).upper()


def _bootloader_advice(root: Path, text: str) -> str:
    found = re.search(r"Board-ID: *(\S+)", text)
    name = found[1] if found else "with no Board-ID"
    start = f"{root} is a device in bootloader mode ({name})"
    if version := _outdated_tinyuf2(name, text):
        return (
            f"{start}. Its bootloader, TinyUF2 {version}, cannot load CircuitPython 10 on a device "
            "with 4 MB of flash, such as a Reverse TFT Feather: the copy ends back at this drive. "
            f"Update the bootloader first, as your device's page at {download_page('')} explains, "
            "or install CircuitPython 9.2. If it has that already, switch it off and on."
        )
    # A Pico's bootloader names only its chip, so several devices may fit.
    board_ids = [
        board_id
        for board_id, drive in catalogue.drives().items()
        if name.startswith(drive.bootloader)
    ]
    if not board_ids:
        return (
            f"{start}, and not one that Exacto knows by name. Install CircuitPython on it from "
            f"{download_page('')}, and describe it: see docs/own-device.md."
        )
    files = "".join(
        f"\n  adafruit-circuitpython-{board_id}-en_US-*.uf2  from {download_page(board_id)}"
        for board_id in board_ids
    )
    return (
        f"{start}. If it has CircuitPython already, switch it off and on. If not, copy your "
        f"device's file ({OLDEST_MAJOR} or newer) onto it, wait for CIRCUITPY to appear, and try "
        f"again:{files}"
    )


def _outdated_tinyuf2(name: str, text: str) -> str | None:
    found = re.search(r"TinyUF2 Bootloader ((\d{1,4})\.(\d{1,4})[.\d]*)", text)
    is_outdated = found and (int(found[2]), int(found[3])) < _TINYUF2_FOR_10
    return found[1] if found and is_outdated and name.upper().startswith("ESP32") else None


def _start_of(root: Path, name: str) -> bytes:
    try:
        with drive_faults(root):
            return read_start(root / name, READ_BYTES)
    except UnfitFile as error:
        raise UserError(f"{error.path} {error.fault}. Move it away. {WRITE_IT_AGAIN}") from None
