"""One round's two boards: taking them from the deck file, and what has been tried on them."""

from exacto.rules.chance import Chance
from exacto.rules.deck import BOARDS, CIRCLES, DeckFile, points
from exacto.rules.geometry import FINE, length, rounded, squared, within_a_pixel

_BOARD_MM = 90
_MIRRORINGS = 4  # none, left to right, top to bottom, or both
_HARD = 2
_SAME_SPAN = 2  # pixels; backs nearer than this have one answer
# By level, in tenths: the number of wrong partners that should tempt a helped player. A narrow
# margin slows a good eye more than a helped one, so a harder level gives less help.
_FAIR_RIVALS = (8, 22, 50)
_OWN_STREAM = 1000  # of chance; robots use the lower ones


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

    def __init__(self, deck: bytes, front: int, back: int, file: DeckFile, chance: Chance) -> None:
        self.front = front
        self.back = back
        self.size = file.board
        self.aspect = file.aspect
        centres = self._mirrored(points(deck, front)[:CIRCLES], chance.below(_MIRRORINGS))
        self.circles = [centres[which] for which in chance.shuffled(CIRCLES)]
        self.cut(self._mirrored(points(deck, back)[CIRCLES:], chance.below(_MIRRORINGS)))
        self._given_end = chance.below(2)
        self.tried: list[tuple[int, int]] = []

    def cut(self, holes: list[tuple[int, int]]) -> None:
        self.holes = holes
        self._span_squared = squared(holes[0], holes[1], self.aspect)
        self.span = length(self._span_squared)

    def fits(self, one: int, other: int) -> bool:
        """Within a pixel. The answer is within half of one, and no other pair within three."""
        apart = squared(self.circles[one], self.circles[other], self.aspect)
        return within_a_pixel(apart, self._span_squared)

    def apart(self, one: int, other: int) -> int:
        """In 64ths of a pixel, like `span`."""
        return length(squared(self.circles[one], self.circles[other], self.aspect))

    def error(self, one: int, other: int) -> int:
        if self.fits(one, other):
            return 0
        return rounded((self.apart(one, other) - self.span) * _BOARD_MM * 10, self.size[0] * FINE)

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
        here, holes, near = self.circles[given], self._span_squared, 0
        for other in self.circles:
            if 9 * holes < 16 * squared(here, other, self.aspect) < 25 * holes:
                near += 1
        return abs(10 * (near - 1) - self.fair_rivals)

    def colours_top_down(self) -> list[int]:
        order = sorted([(y, x, colour) for colour, (x, y) in enumerate(self.circles)])
        return [colour for _, _, colour in order]

    def _mirrored(self, centres: list[tuple[int, int]], mirroring: int) -> list[tuple[int, int]]:
        right, bottom = self.size[0] - 1, self.size[1] - 1
        flip_y, flip_x = divmod(mirroring, 2)
        return [(right - x if flip_x else x, bottom - y if flip_y else y) for x, y in centres]


class Dealer:
    """A wide margin leaves a deck few patterns, so below `hard` each round has its own deck.

    A file of format 1 deals as release 1.0 did: the order of draws from `chance` is fixed.
    """

    def __init__(self, file: DeckFile, seed: int, levels: "tuple[int, ...]") -> None:
        self.file = file
        self.chance = Chance(seed)
        self.drawn = [(level, self.chance.below(file.count)) for level in levels]
        self._spare = Chance(seed, _OWN_STREAM)
        self._order = bytes(self._spare.shuffled(file.count))
        self._held = (-1, -1)

    def deal(self, level: int, number: int, front: int, back: int) -> Deal:
        """`number` is that of the round."""
        if self.file.version == 1 or level == _HARD:
            index = dict(self.drawn)[level]
        else:
            index = self._order[number % self.file.count]
        if (level, index) != self._held:
            self._deck, self._held = self.file.deck(level, index), (level, index)
        deal = Deal(self._deck, front, back, self.file, self.chance)
        if self.file.version > 1:
            deal.fair_rivals = _FAIR_RIVALS[level]
        return deal

    def with_another_back(self, deal: Deal) -> list[Deal]:
        """The front just dealt, with the fairer of two backs that have other answers. Or none."""
        spans, others = [deal.span], []
        for back in self._spare.shuffled(BOARDS) if self.file.version > 1 else ():
            holes = points(self._deck, back)[CIRCLES:]
            span = length(squared(holes[0], holes[1], deal.aspect))
            if back != deal.front and all([abs(span - one) > _SAME_SPAN * FINE for one in spans]):
                other = Deal(self._deck, deal.front, back, self.file, self._spare)
                other.circles, other.fair_rivals = deal.circles, deal.fair_rivals
                other.for_helped = True
                spans.append(span)
                others.append(other)
                if len(others) == 2:  # `min` with a lambda would take more stack
                    first = others[0]
                    is_fairer = other.unfairness(other.given()) < first.unfairness(first.given())
                    return [other if is_fairer else first]
        return others
