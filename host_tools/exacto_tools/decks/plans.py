"""Give each back its hole distance, so that no length rank is the answer too often.

Wide margins force most fronts' longest pairs to be answers. The cure is to choose sets whose
other answers fall at varied ranks, and to give those distances more of the backs.
"""

from collections import Counter
from collections.abc import Iterable

from exacto.rules.deck import BOARDS
from exacto_tools.decks.distances import FertileSet

EXTRA_BACKS = 2  # the most that a distance gets beyond an even share
BIAS_WEIGHT = 150  # the flaw that one back is charged if its rank has had every answer


class Planner:
    """Hands out one level's plans, each chosen to balance those before it."""

    def __init__(self, sets: Iterable[FertileSet]) -> None:
        self._unused = sorted({found.distances: found for found in sets}.values())
        self._answers: Counter[int] = Counter()  # by rank, over all plans so far

    def next_plan(self) -> list[int] | None:
        """The hole distance of each back in a deck, or None when the sets have run out."""
        if not self._unused:
            return None
        best = min(self._unused, key=self._cost)
        self._unused.remove(best)
        backs = self._share(best)
        self._answers.update(best.ranks[at] for at in backs)
        return [best.distances[at] for at in backs]

    def _cost(self, found: FertileSet) -> int:
        ranks = [found.ranks[at] for at in self._share(found)]
        repeats = sum(self._answers[rank] for rank in ranks)
        return found.flaw + BIAS_WEIGHT * repeats // (self._answers.total() + BOARDS)

    def _share(self, found: FertileSet) -> list[int]:
        """Which distance each back takes: all once, then those whose rank is rarest."""
        count = len(found.distances)
        most = -(-BOARDS // count) + EXTRA_BACKS
        backs = list(range(count))
        while len(backs) < BOARDS:
            open_to = [at for at in range(count) if backs.count(at) < most]
            backs.append(
                min(open_to, key=lambda at: self._answers[found.ranks[at]] + backs.count(at))
            )
        return backs
