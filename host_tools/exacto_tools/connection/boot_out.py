"""What boot_out.txt says about a device."""

import re
from dataclasses import dataclass

from exacto.devices import chips
from exacto.devices.chips import Chip
from exacto_tools.connection.advice import ERASE
from exacto_tools.connection.drive import Drive
from exacto_tools.devices import catalogue
from exacto_tools.terminal.errors import UserError

NAME = "boot_out.txt"
BOOTLOADER_FILE = "info_uf2.txt"
OLDEST_MAJOR = 9
_OLDEST_BY_BOARD = {"raspberry_pi_pico_w": (9, 2, 5)}  # before that, its heap is too small
READ_BYTES = 4096
# CircuitPython does not write the file in safe mode.
WRITE_IT_AGAIN = "Eject the drive, then reset the device or switch it off and on: that writes it."


@dataclass(frozen=True)
class BootOut:
    version: str
    board_id: str
    uid: str  # also the serial number of the device's USB port; may be empty
    error: str  # the last line of a traceback from boot.py, if there is one
    chip_name: str = ""

    @property
    def chip(self) -> Chip:
        return chips.named(self.chip_name)

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])

    def check_version(self) -> None:
        oldest = _OLDEST_BY_BOARD.get(self.board_id, (OLDEST_MAJOR,))
        if as_numbers(self.version) < oldest:
            raise UserError(
                f"The device runs CircuitPython {self.version}, and Exacto needs "
                f"{'.'.join(map(str, oldest))} or newer. "
                f"Update it from {download_page(self.board_id)} and flash again."
            )


@dataclass(frozen=True)
class KnownDrive:
    """A drive that has proved to be CircuitPython's."""

    drive: Drive
    boot: BootOut


def parse(root: object, data: bytes) -> BootOut:
    """`root` names the drive in a message."""
    # All that we need is ASCII, and the device may have cut boot.py's output inside a letter.
    saved = data.decode(errors="replace")
    text = saved.replace("\0", "")  # an editor may have made it UTF-16
    version = re.search(r"CircuitPython (\d{1,4}\.\d\S*)", text, re.IGNORECASE)
    if not version:
        fault = "is damaged: it names no version of CircuitPython" if saved else "is empty"
        raise UserError(f"{NAME} on {root} {fault}. {WRITE_IT_AGAIN} If it stays so, {ERASE}")
    board_id = re.search(r"Board ID: *([\w.-]+)", text, re.IGNORECASE)
    chip = re.search(r"CircuitPython .* with (\S+)", text, re.IGNORECASE)
    uid = re.search(r"^UID: *([0-9A-F]+)", text, re.IGNORECASE | re.MULTILINE)
    return BootOut(
        version[1].rstrip(";"),
        as_we_spell(board_id[1]) if board_id else "",
        uid[1].upper() if uid else "",
        error_in(text),
        chip[1] if chip else "",
    )


def as_numbers(version: str) -> tuple[int, ...]:
    """A version of CircuitPython or of the game, in a form that can be compared."""
    return tuple(map(int, re.findall(r"\d{1,4}", version)[:3]))


def as_we_spell(board_id: str) -> str:
    """Letter case does not count, and a few devices have capitals in their ids."""
    known = (one for device in catalogue.devices().values() for one in device.board_ids)
    return next((one for one in known if one.lower() == board_id.lower()), board_id.lower())


def error_in(text: str) -> str:
    """Opening a port may restart its device, and then our own Ctrl-C may be what ends boot.py."""
    last_line = text.strip().splitlines()[-1] if '"boot.py"' in text else ""
    return "" if last_line.startswith("KeyboardInterrupt") else last_line


def download_page(board_id: str) -> str:
    return "https://circuitpython.org/" + (f"board/{board_id}/" if board_id else "downloads")
