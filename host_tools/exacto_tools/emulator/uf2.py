"""Reads a UF2 file, and refuses any but CircuitPython for the plain Pico."""

import re
import struct
from pathlib import Path

from exacto_tools.errors import UserError

FLASH_START = 0x10000000
FIRMWARE_SIZE = 1020 * 1024

BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_MAIN_FLASH = 0x1
RP2040 = 0xE48BFF56
RP2350 = range(0xE48BFF57, 0xE48BFF5C)
MAX_FILE_SIZE = 32 * 1024 * 1024
CURE = "Use the file for the Raspberry Pi Pico from circuitpython.org/board/raspberry_pi_pico."


def read_firmware(path: Path) -> bytes:
    """The contents of flash, from its start."""
    if not path.is_file():
        raise UserError(f"There is no file {path}. {CURE}")
    with path.open("rb") as file:
        data = file.read(MAX_FILE_SIZE)
    try:
        pieces = _pieces(data)
        _check_board(b"".join(pieces.values()))
        return _image(pieces)
    except ValueError as problem:
        raise UserError(f"{path} {problem}. {CURE}") from None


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


def _check_board(contents: bytes) -> None:
    if b"CircuitPython" not in contents:
        raise ValueError("is not CircuitPython")
    # Other boards have other pins, and put the drive elsewhere in flash.
    board = re.search(rb"BOARD=([\w.-]+)\0", contents)
    if board and board[1] != b"raspberry_pi_pico":
        raise ValueError(f"is for the board {board[1].decode()}")


def _image(pieces: dict[int, bytes]) -> bytes:
    if min(pieces) != 0 or max(at + len(piece) for at, piece in pieces.items()) > FIRMWARE_SIZE:
        raise ValueError("does not fit the Pico's layout of flash")
    image = bytearray(b"\xff" * FIRMWARE_SIZE)
    for at, piece in pieces.items():
        image[at : at + len(piece)] = piece
    return bytes(image)
