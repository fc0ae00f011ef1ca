"""Takes each round's boards from the deck file."""

from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.deck import BOARDS, CIRCLES, DeckFile, points
from exacto.rules.geometry import FINE, length, squared

_HARD = 2
_SAME_SPAN = 2  # pixels; backs nearer than this have one answer
_OWN_STREAM = 1000  # past those that robots use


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
        return Deal(self._deck, front, back, self.file.board, self.chance)

    def with_another_back(self, deal: Deal) -> list[Deal]:
        """The front just dealt, with a back from its deck that has another answer, if any has."""
        if self.file.version == 1:
            return []
        start = self._spare.below(BOARDS)
        for step in range(BOARDS):
            back = (start + step) % BOARDS
            span = length(squared(*points(self._deck, back)[CIRCLES:]))
            if back != deal.front and abs(span - deal.span) > _SAME_SPAN * FINE:
                other = Deal(self._deck, deal.front, back, self.file.board, self._spare)
                other.circles, other.for_helped = deal.circles, True
                return [other]
        return []
