"""Takes each round's boards from the deck file."""

from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.deck import BOARDS, CIRCLES, DeckFile, points
from exacto.rules.geometry import FINE, length, squared

_HARD = 2
_SAME_SPAN = 2  # pixels; backs nearer than this have one answer
# By level, in tenths. Narrow margins slow a good eye more than a helped one, so help is less there.
_FAIR_RIVALS = (8, 22, 50)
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
        deal = Deal(self._deck, front, back, self.file.board, self.chance)
        if self.file.version > 1:
            deal.fair_rivals = _FAIR_RIVALS[level]
        return deal

    def with_another_back(self, deal: Deal) -> list[Deal]:
        """The front just dealt, with the fairer of two backs that have other answers. Or none."""
        spans, others = [deal.span], []
        for back in self._spare.shuffled(BOARDS) if self.file.version > 1 else ():
            span = length(squared(*points(self._deck, back)[CIRCLES:]))
            if back != deal.front and all([abs(span - one) > _SAME_SPAN * FINE for one in spans]):
                other = Deal(self._deck, deal.front, back, self.file.board, self._spare)
                other.circles, other.fair_rivals = deal.circles, deal.fair_rivals
                other.for_helped = True
                spans.append(span)
                others.append(other)
                if len(others) == 2:
                    break
        return others and [min(others, key=lambda other: other.unfairness(other.given()))]
