"""What a drive says about its device: boot_out.txt, or a bootloader's INFO_UF2.TXT."""

import re
from dataclasses import dataclass
from pathlib import Path

from exacto_tools import catalogue
from exacto_tools.errors import UserError
from exacto_tools.text import decode

OLDEST_MAJOR = 9
READ_BYTES = 4096


@dataclass(frozen=True)
class BootOut:
    version: str
    board_id: str
    uid: str  # also the serial number of the device's USB port; may be empty
    error: str  # the last line of a traceback from boot.py, if there is one

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])

    def check_version(self) -> None:
        if self.major < OLDEST_MAJOR:
            raise UserError(
                f"The device runs CircuitPython {self.version}, and Exacto needs {OLDEST_MAJOR} "
                f"or newer. Update it from {download_page(self.board_id)} and flash again."
            )


def read(root: Path) -> BootOut | None:
    """None if `root` is not a CircuitPython drive."""
    text = _start_of(root, "boot_out.txt")
    version = re.search(r"CircuitPython (\d{1,4}\.\d\S*)", text, re.IGNORECASE)
    if not version:
        return None
    board_id = re.search(r"Board ID: *([\w.-]+)", text, re.IGNORECASE)

    uid = re.search(r"^UID: *([0-9A-F]+)", text, re.IGNORECASE | re.MULTILINE)
    return BootOut(
        version[1].rstrip(";"),
        board_id[1].lower() if board_id else "",
        uid[1].upper() if uid else "",
        text.strip().splitlines()[-1] if '"boot.py"' in text else "",
    )


def bootloader_advice(root: Path) -> str | None:
    """What to do, if `root` is the drive of a device in bootloader mode."""
    name = re.search(r"Board-ID: *(\S+)", _start_of(root, "info_uf2.txt"))
    if not name:
        return None
    start = f"{root} is a device in bootloader mode ({name[1]})"
    # A Pico's bootloader names only its chip, so several boards may fit.
    board_ids = [
        board_id
        for board_id, drive in catalogue.drives().items()
        if name[1].startswith(drive.bootloader)
    ]
    if not board_ids:
        return f"{start}, and not one that Exacto supports. Plug in a supported device."
    files = "".join(
        f"\n  adafruit-circuitpython-{board_id}-en_US-*.uf2  from {download_page(board_id)}"
        for board_id in board_ids
    )
    return (
        f"{start}. Copy your board's CircuitPython file ({OLDEST_MAJOR} or newer) onto it, "
        f"wait for CIRCUITPY to appear, and try again:{files}"
    )


def download_page(board_id: str) -> str:
    return "https://circuitpython.org/" + (f"board/{board_id}/" if board_id else "downloads")


def _start_of(root: Path, name: str) -> str:
    for path in (root / name, root / name.upper()):
        try:
            with path.open("rb") as file:
                return decode(file.read(READ_BYTES), name).words
        except (OSError, UserError):
            continue
    return ""
