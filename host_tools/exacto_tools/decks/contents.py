"""A whole deck file in memory, and its way to and from the disk."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from exacto.rules import deck as fmt
from exacto.rules.geometry import SQUARE
from exacto_tools.decks.layout import Board, Point
from exacto_tools.disk import files
from exacto_tools.terminal.errors import UserError

REBUILD = "Make a new one with `exacto deck build`, or copy one from boards_data."


class Faces(NamedTuple):
    """The two sides of one board."""

    circles: list[Point]
    holes: list[Point]


@dataclass(frozen=True)
class Contents:
    screen: tuple[int, int]
    board: Board
    decks: dict[str, list[list[Faces]]]  # by level
    version: int = fmt.SQUARE_FORMAT  # pixels that are not square need a later one

    def to_bytes(self) -> bytes:
        count = len(self.decks[fmt.LEVELS[0]])
        sizes = (*self.screen, *self.board[:3], count)
        if self.board.aspect == SQUARE and self.version <= fmt.SQUARE_FORMAT:
            header = struct.pack(fmt.SQUARE_HEADER, fmt.MAGIC, self.version, *sizes)
        else:
            header = struct.pack(fmt.HEADER, fmt.MAGIC, fmt.FORMAT, *sizes, self.board.aspect)
        data = fmt.seal(header, 0)
        for level in fmt.LEVELS:
            for deck in self.decks[level]:
                centres = (centre for faces in deck for centre in faces.circles + faces.holes)
                data += fmt.seal(b"".join(map(bytes, centres)), len(data))
        return data

    def to_json(self) -> dict[str, Any]:
        return {
            "screen": self.screen,
            "board": self.board[:2],
            "radius": self.board.radius,
            "pixel_aspect": self.board.aspect / SQUARE,
            "decks": [
                {"level": level, "boards": [faces._asdict() for faces in deck]}
                for level, decks in self.decks.items()
                for deck in decks
            ],
        }


def load(path: Path, screen: tuple[int, int] | None = None) -> Contents:
    """Read every deck through the firmware's own reader, and add a cure to its complaints."""
    _require_readable(path)
    try:
        file = fmt.DeckFile(str(path), screen)
        decks = {
            name: [_faces(file.deck(level, index)) for index in range(file.count)]
            for level, name in enumerate(fmt.LEVELS)
        }
    except fmt.DeckError as error:
        cure = REBUILD
        if "newer" in str(error):
            cure = "Update Exacto, or make a new file with `exacto deck build`."
        elif screen and "screen" in str(error):
            cure = "Make one with `exacto deck build --screen {}x{}`.".format(*screen)
        raise UserError(f"{path}: {error} {cure}") from None
    return Contents(file.screen, board_of(file), decks, file.version)


def board_of(file: fmt.DeckFile) -> Board:
    return Board(*file.board, file.radius, file.aspect)


def _require_readable(path: Path) -> None:
    """The firmware calls every such fault "missing"; here there is more to say."""
    if not path.exists():
        raise UserError(f"{path}: The deck file is missing. Check the path. {REBUILD}")
    size = files.plain_size(path)
    if not size:
        raise UserError(f"{path}: The deck file is empty. {REBUILD}")
    start = files.read_start(path, len(fmt.MAGIC) + 1)
    # For a foreign or newer file, the reader's own complaint says more than the size would.
    if size > fmt.MAX_FILE_BYTES and start[:-1] == fmt.MAGIC and start[-1] <= fmt.FORMAT:
        raise UserError(
            f"{path}: The deck file is too big: {size} bytes, where the limit is "
            f"{fmt.MAX_FILE_BYTES}. {REBUILD}"
        )


def _faces(deck: bytes) -> list[Faces]:
    boards = (fmt.points(deck, board) for board in range(fmt.BOARDS))
    return [Faces(centres[: fmt.CIRCLES], centres[fmt.CIRCLES :]) for centres in boards]
