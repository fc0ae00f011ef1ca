"""The deck file: a header, then fixed-size decks that each carry a checksum."""

import struct
from binascii import crc32

from exacto.rules.geometry import SQUARE
from exacto.rules.setup import LEVELS

MAGIC = b"EXDK"
FORMAT = 3
SQUARE_FORMAT = 2  # laid out as format 1, whose matches deal from one deck at every level
BOARDS = 15
CIRCLES = 8
MAX_FILE_BYTES = 16384

# Magic, format, screen width and height, board width and height, radius, decks a level.
SQUARE_HEADER = "<4sBHHBBBB"
HEADER = SQUARE_HEADER + "H"  # and the aspect, for pixels that are not square
LEAST_ASPECT, MOST_ASPECT = 800, 1250
_CHECKSUM_BYTES = 4
_HEADER_BYTES = struct.calcsize(HEADER) + _CHECKSUM_BYTES
BOARD_BYTES = 2 * (CIRCLES + 2)  # x and y of each circle, then of each hole
DECK_BYTES = BOARDS * BOARD_BYTES + _CHECKSUM_BYTES
MAX_DECKS = (MAX_FILE_BYTES - _HEADER_BYTES) // (len(LEVELS) * DECK_BYTES)


class DeckError(Exception):
    """Why a deck file cannot be used, in words for the player.

    The first argument is a sentence that can be translated, and any others go into it.
    """

    def __str__(self) -> str:
        return self.args[0] % self.args[1:] if self.args[1:] else "".join(self.args)


def seal(block: bytes, position: int) -> bytes:
    return block + _checksum(block, position)


def _checksum(block: bytes, position: int) -> bytes:
    """It starts from the block's position, so moved blocks fail too."""
    return struct.pack("<I", crc32(block, position))


def points(deck: bytes, board: int) -> list[tuple[int, int]]:
    """A board's eight circle centres, then its two hole centres."""
    start = board * BOARD_BYTES
    return [(deck[at], deck[at + 1]) for at in range(start, start + BOARD_BYTES, 2)]


class DeckFile:
    def __init__(self, path: str, screen: tuple[int, int] | None = None) -> None:
        self.path = path
        header, _, size = self._read(0, _HEADER_BYTES)
        if header[:4] != MAGIC[: len(header)]:
            raise DeckError("This is not a deck file.")
        if len(header) > 4 and header[4] > FORMAT:
            raise DeckError("The deck file is newer than this game.")
        layout = HEADER if len(header) > 4 and header[4] > SQUARE_FORMAT else SQUARE_HEADER
        self._start = struct.calcsize(layout) + _CHECKSUM_BYTES
        fields = struct.unpack(layout, self._block(0, self._start))
        version, screen_width, screen_height, board_width, board_height, radius, count = fields[1:8]
        self.aspect: int = fields[8] if layout == HEADER else SQUARE
        self.screen: tuple[int, int] = (screen_width, screen_height)
        self.board: tuple[int, int] = (board_width, board_height)
        self.version: int = version
        self.radius: int = radius
        self.count: int = count
        expected = self._start + len(LEVELS) * self.count * DECK_BYTES
        if size < expected:
            raise DeckError("The deck file is cut short.")
        is_possible = 0 < count <= MAX_DECKS and LEAST_ASPECT <= self.aspect <= MOST_ASPECT
        if size > expected or not version or not is_possible:
            raise DeckError("The deck file is damaged.")
        if screen and screen != self.screen:
            sizes = ["%dx%d" % size for size in (self.screen, screen)]
            raise DeckError("The deck file is for a %s screen, not %s.", *sizes)

    def deck(self, level: int, index: int) -> bytes:
        return self._block(self._start + (level * self.count + index) * DECK_BYTES, DECK_BYTES)

    def verify(self) -> None:
        """Try every checksum, holding one deck at a time."""
        for level in range(len(LEVELS)):
            for index in range(self.count):
                self.deck(level, index)

    def _block(self, position: int, length: int) -> bytes:
        block, checksum, _ = self._read(position, length)
        if len(checksum) < _CHECKSUM_BYTES:
            raise DeckError("The deck file is cut short.")
        if checksum != _checksum(block, position):
            raise DeckError("The deck file is damaged.")
        return block

    def _read(self, position: int, length: int) -> tuple[bytes, bytes, int]:
        """A block, its checksum and the file's size. A full heap has no gap for a second copy."""
        try:
            with open(self.path, "rb") as file:
                size = file.seek(0, 2)
                file.seek(position)
                return file.read(length - _CHECKSUM_BYTES), file.read(_CHECKSUM_BYTES), size
        except OSError:
            raise DeckError("The deck file is missing.")
