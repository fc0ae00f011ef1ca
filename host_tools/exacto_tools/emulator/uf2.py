"""Reads a UF2 file, and refuses any but CircuitPython for a base that is emulated."""

import re
import struct
from pathlib import Path

from exacto_tools.emulator.wiring import PICO, Base, devices_on
from exacto_tools.terminal.errors import UserError

FLASH_START = 0x10000000
FIRMWARE_SIZE = 1020 * 1024

BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_MAIN_FLASH = 0x1
RP2040 = 0xE48BFF56
RP2350 = range(0xE48BFF57, 0xE48BFF5C)
MAX_FILE_SIZE = 32 * 1024 * 1024


def read_firmware(path: Path, base: Base = PICO) -> bytes:
    """The contents of flash, from its start."""
    image, board_id = _read(path, base)
    if board_id != base.id:
        raise UserError(
            f"{path} is for the {board_id}, which is emulated only as "
            f"{' or '.join(devices_on(board_id))}. {_cure(base)}"
        )
    return image


def default_device(path: Path) -> str:
    _, board_id = _read(path, PICO)
    return devices_on(board_id)[0]


def _cure(base: Base) -> str:
    return f"Use the file for the {base.name} from circuitpython.org/board/{base.id}."


def _read(path: Path, wanted: Base) -> tuple[bytes, str]:
    """The contents of flash, and the board id that they are for."""
    if not path.is_file():
        raise UserError(f"There is no file {path}. {_cure(wanted)}")
    with path.open("rb") as file:
        data = file.read(MAX_FILE_SIZE)
    try:
        pieces = _pieces(data)
        board_id = _board_id(b"".join(pieces.values())) or wanted.id
        return _image(pieces), board_id
    except ValueError as problem:
        raise UserError(f"{path} {problem}. {_cure(wanted)}") from None


def _pieces(data: bytes) -> dict[int, bytes]:
    if not data.startswith(struct.pack("<2I", *MAGIC[:2])):
        raise ValueError("is not a UF2 file")
    if len(data) % BLOCK.size:
        raise ValueError("is cut short")
    pieces = {}
    for *magic, flags, address, size, _, total, family, payload, end in BLOCK.iter_unpack(data):
        if (*magic, end) != MAGIC or size > len(payload):
            raise ValueError("is damaged")
        if family in RP2350:
            raise ValueError("is for the Pico 2 (RP2350), and the emulator is an RP2040")
        if family != RP2040:
            raise ValueError("is for another chip than the RP2040")
        if total * BLOCK.size > len(data):
            raise ValueError("is cut short")
        if not flags & NOT_MAIN_FLASH:
            pieces[address - FLASH_START] = payload[:size]
    return pieces


def _board_id(contents: bytes) -> str | None:
    if b"CircuitPython" not in contents:
        raise ValueError("is not CircuitPython")
    named = re.search(rb"BOARD=([\w.-]+)\0", contents)
    board_id = named[1].decode() if named else None
    # Other hardware has other pins, and puts the drive elsewhere in flash.
    if board_id and not devices_on(board_id):
        raise ValueError(f"is for the {board_id}, which is not emulated")
    return board_id


def _image(pieces: dict[int, bytes]) -> bytes:
    if min(pieces) != 0 or max(at + len(piece) for at, piece in pieces.items()) > FIRMWARE_SIZE:
        raise ValueError("does not fit the Pico's layout of flash")
    image = bytearray(b"\xff" * FIRMWARE_SIZE)
    for at, piece in pieces.items():
        image[at : at + len(piece)] = piece
    return bytes(image)
