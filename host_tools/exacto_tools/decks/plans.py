"""Give each deck its hole distances, so that no distance and no length rank comes too often.

Wide margins make most fronts' longest and shortest pairs answers. The cure is to choose sets
whose answers fall at the ranks that have had the fewest.
"""

from collections import Counter
from collections.abc import Iterable

from exacto_tools.decks.distances import FertileSet

PER_FAILURE = 60  # added to the flaw of a set that made no deck
MOST_DECKS = 4  # with any one distance, and so the most rounds of a match that can have it
BIAS_WEIGHT = 2000  # the flaw that a set is charged if its ranks have had every answer


class Planner:
    """Hands out one level's sets, each chosen to balance those in use."""

    def __init__(self, sets: Iterable[FertileSet], ration: bool) -> None:
        """`ration` keeps each distance to MOST_DECKS."""
        self._unused = sorted({found.distances: found for found in sets}.values())
        self._ration = ration
        self._decks: Counter[int] = Counter()  # by distance
        self._answers: Counter[int] = Counter()  # by rank

    def take(self) -> FertileSet | None:
        """The set for one more deck, or None when they have run out."""
        best = min(filter(self._is_allowed, self._unused), key=self._cost, default=None)
        if best:
            self._unused.remove(best)
            self._decks.update(best.distances)
            self._answers.update(best.ranks)
        return best

    def drop(self, failed: FertileSet) -> None:
        """A set that made no deck gives back its distances and ranks, and may be taken again."""
        self._unused.append(failed._replace(flaw=failed.flaw + PER_FAILURE))
        self._decks.subtract(failed.distances)
        self._answers.subtract(failed.ranks)

    def _is_allowed(self, found: FertileSet) -> bool:
        return not self._ration or all(self._decks[one] < MOST_DECKS for one in found.distances)

    def _cost(self, found: FertileSet) -> int:
        repeats = sum(self._answers[rank] for rank in found.ranks)
        count = len(found.ranks)
        return found.flaw + BIAS_WEIGHT * repeats // (count * (self._answers.total() + count))
