"""The size of a board and its circles on each screen, and the shape of that screen's pixels."""

from typing import NamedTuple

from exacto.draw.metrics import LARGEST_SCREEN, SMALLEST_SCREEN, Metrics
from exacto.rules.geometry import SQUARE
from exacto_tools.devices.pixel_shapes import aspect_of
from exacto_tools.terminal.errors import UserError

Point = tuple[int, int]


class Board(NamedTuple):
    width: int
    height: int
    radius: int
    aspect: int = SQUARE  # a pixel's height over its width, in thousandths


def board_for(screen: tuple[int, int], aspect: int | None = None) -> Board:
    """The largest board that fits twice, side by side, between the game's two bars."""
    if not all(SMALLEST_SCREEN[axis] <= screen[axis] <= LARGEST_SCREEN[axis] for axis in (0, 1)):
        raise UserError(
            "Boards cannot be laid out on a {}x{} screen. Give a size from {}x{} to {}x{}.".format(
                *screen, *SMALLEST_SCREEN, *LARGEST_SCREEN
            )
        )
    width = screen[0] // 2 - 3
    height = min(Metrics(*screen).between_bars, 255)  # a coordinate is one byte
    # Margins grow with the width, so a squat board has no room for the hole distances;
    # on a slender one, every long pair would stand upright.
    width = min(width, height * 17 // 20, height - 23)
    height = min(height, width * 8 // 5)
    return Board(width, height, width // 12, aspect or aspect_of(screen))
