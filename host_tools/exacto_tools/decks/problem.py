"""What the solver must meet on one board at one level, in integers."""

from dataclasses import dataclass
from math import isqrt

from exacto_tools.decks.layout import Board

# Lengths are whole numbers of 1/1024 pixel, so no two machines round differently.
PIXEL = 1024
ROUNDING = 2  # the most that rounding down can hide, in those units

MARGIN_MM = {"easy": 8, "normal": 5, "hard": 3}
DISTANCES = {"easy": 3, "normal": 5, "hard": 15}
EDGE_GAP = 3  # room for the cursor
CIRCLE_GAP = 4


def length(squared: int) -> int:
    return isqrt(squared * PIXEL * PIXEL)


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
        return 0 if self.level == "hard" else PIXEL // 8

    @property
    def tolerance(self) -> int:
        """The most by which the right pair misses a hole distance."""
        return PIXEL // 2 - self.leeway - ROUNDING

    @property
    def margin(self) -> int:
        """The least by which a wrong pair misses it."""
        nominal = MARGIN_MM[self.level] * self.board.width * PIXEL // 90
        return max(3 * PIXEL, nominal) + self.leeway + ROUNDING

    @property
    def closest(self) -> int:
        """The least distance between two centres."""
        return (2 * self.board.radius + 1 + CIRCLE_GAP) * PIXEL

    @property
    def circle_inset(self) -> int:
        return self.board.radius + EDGE_GAP

    @property
    def hole_inset(self) -> int:
        """Far enough in for the back to hide a circle that misses by the widest margin."""
        return 2 * self.board.radius + 2

    def span(self, inset: int) -> tuple[int, int]:
        """How far apart two centres can be, across and down, when kept `inset` from the edge."""
        return self.board.width - 1 - 2 * inset, self.board.height - 1 - 2 * inset
