"""One round's two boards, and what has been tried on them."""

from exacto.rules.chance import Chance
from exacto.rules.deck import CIRCLES, points
from exacto.rules.geometry import FINE, length, rounded, squared, within_half_pixel

_BOARD_MM = 90
_MIRRORINGS = 4  # none, left to right, top to bottom, or both


def pair(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)


class Guess:
    """`error` is in tenths of a mm: 0 for a fit, and negative if the pair is too short."""

    def __init__(self, deal: "Deal", player: int, first: int, second: int, error: int) -> None:
        self.deal = deal
        self.player = player
        self.first = first
        self.second = second
        self.error = error
        self.right = not error
        self.points = 0


class Deal:
    """`circles` is indexed by colour. Mirrors and fresh colours stop boards being learnt."""

    for_helped = False  # whether it has the back that only helped players use
    fair_rivals = 0  # in tenths; with none, either circle of the answer may be given

    def __init__(
        self, deck: bytes, front: int, back: int, size: tuple[int, int], chance: Chance
    ) -> None:
        self.front = front
        self.back = back
        self.size = size
        centres = self._mirrored(points(deck, front)[:CIRCLES], chance.below(_MIRRORINGS))
        self.circles = [centres[which] for which in chance.shuffled(CIRCLES)]
        self.cut(self._mirrored(points(deck, back)[CIRCLES:], chance.below(_MIRRORINGS)))
        self._given_end = chance.below(2)
        self.tried: list[tuple[int, int]] = []

    def cut(self, holes: list[tuple[int, int]]) -> None:
        self.holes = holes
        self._span_squared = squared(*holes)
        self.span = length(self._span_squared)

    def fits(self, one: int, other: int) -> bool:
        apart = squared(self.circles[one], self.circles[other])
        return within_half_pixel(apart, self._span_squared)

    def error(self, one: int, other: int) -> int:
        if self.fits(one, other):
            return 0
        apart = length(squared(self.circles[one], self.circles[other]))
        return rounded((apart - self.span) * _BOARD_MM * 10, self.size[0] * FINE)

    def untried(self) -> list[tuple[int, int]]:
        every = [(one, other) for other in range(CIRCLES) for one in range(other)]
        return [colours for colours in every if colours not in self.tried]

    def answer(self) -> tuple[int, int]:
        for other in range(CIRCLES):
            for one in range(other):
                if self.fits(one, other):
                    return (one, other)
        raise ValueError("No pair fits the holes. Run exacto deck check.")

    def solved(self) -> Guess:
        """The right guess, which nobody has made."""
        first, second = self.answer()
        return Guess(self, 0, first, second, 0)

    def given(self) -> int:
        """The circle that a helped player starts with."""
        answer = self.answer()
        return min(answer, key=self.unfairness) if self.fair_rivals else answer[self._given_end]

    def unfairness(self, given: int) -> int:
        """How far the help of being given this circle is from what would make a fair match.

        A rival is a wrong partner for it that is within a quarter of the holes' distance.
        """
        here, holes = self.circles[given], self._span_squared
        near = [9 * holes < 16 * squared(here, other) < 25 * holes for other in self.circles]
        return abs(10 * (sum(near) - 1) - self.fair_rivals)

    def colours_top_down(self) -> list[int]:
        order = sorted([(y, x, colour) for colour, (x, y) in enumerate(self.circles)])
        return [colour for _, _, colour in order]

    def _mirrored(self, centres: list[tuple[int, int]], mirroring: int) -> list[tuple[int, int]]:
        right, bottom = self.size[0] - 1, self.size[1] - 1
        flip_y, flip_x = divmod(mirroring, 2)
        return [(right - x if flip_x else x, bottom - y if flip_y else y) for x, y in centres]
