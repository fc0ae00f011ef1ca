"""What the solver must meet on one board at one level, in integers."""

from dataclasses import dataclass
from math import isqrt

from exacto.rules.geometry import SQUARE
from exacto_tools.decks.layout import Board

# Lengths are whole numbers of 1/1024 of a pixel's width, so no two machines round differently.
PIXEL = 1024
ROUNDING = 2  # the most that rounding down can hide, in those units

MARGIN_MM = {"easy": 8, "normal": 5, "hard": 3}
DISTANCES = {"easy": 3, "normal": 5, "hard": 15}
EDGE_GAP = 3  # room for the cursor
CIRCLE_GAP = 4


def length(across: int, down: int, aspect: int) -> int:
    """Of a step of so many pixels, as it measures on the glass."""
    return isqrt(((across * SQUARE) ** 2 + (down * aspect) ** 2) * PIXEL**2) // SQUARE


@dataclass(frozen=True)
class Problem:
    board: Board
    level: str

    @property
    def one_deck(self) -> bool:
        """Whether a match deals from one deck. If not, each of its rounds has another."""
        return self.level == "hard"

    @property
    def leeway(self) -> int:
        """How far holes may stray from their distance, so that backs sharing it differ in angle."""
        return 0 if self.one_deck else PIXEL // 8

    @property
    def doubt(self) -> int:
        """The most error from rounding a length, and from rounding the aspect to thousandths."""
        _, down = self.span(self.circle_inset)
        return ROUNDING + (0 if self.board.aspect == SQUARE else down * PIXEL // (2 * SQUARE))

    @property
    def tolerance(self) -> int:
        """The most by which the right pair misses a hole distance."""
        return PIXEL // 2 - self.leeway - self.doubt

    @property
    def margin(self) -> int:
        """The least by which a wrong pair misses a hole distance."""
        nominal = MARGIN_MM[self.level] * self.board.width * PIXEL // 90
        return max(3 * PIXEL, nominal) + self.leeway + self.doubt

    @property
    def closest(self) -> int:
        """The least distance between two centres. It leaves the gap in pixels, across and down."""
        pixels = 2 * self.board.radius + 1 + CIRCLE_GAP
        return pixels * PIXEL * max(SQUARE, self.board.aspect) // SQUARE

    @property
    def circle_inset(self) -> int:
        return self.board.radius + EDGE_GAP

    @property
    def hole_inset(self) -> int:
        """Far enough in for the back to hide a circle that misses by the widest margin."""
        return 2 * self.board.radius + 2

    def lengths(self, inset: int) -> list[list[int]]:
        """The length of every step that `span` allows, indexed by pixels down and then across."""
        across, down = self.span(inset)
        aspect = self.board.aspect
        return [[length(x, y, aspect) for x in range(across + 1)] for y in range(down + 1)]

    def span(self, inset: int) -> tuple[int, int]:
        """How far apart two centres can be, across and down, when kept `inset` from the edge."""
        return self.board.width - 1 - 2 * inset, self.board.height - 1 - 2 * inset
