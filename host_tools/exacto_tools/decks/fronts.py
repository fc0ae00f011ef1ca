"""Place a front's eight circles, by beam search on the pixel grid.

Every step works on whole arrays of partial fronts, in integers, and breaks each tie by rule,
so the result does not depend on the processor or on numpy's version.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exacto.rules.deck import CIRCLES
from exacto_tools.decks.check import Integers
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.grid import ALL_QUADRANTS, FORBIDDEN, grid_for
from exacto_tools.decks.layout import Point
from exacto_tools.decks.problem import PIXEL, Problem, length

# What a partial front's promise is made of, on the scale of `Grid.crowding`.
PER_MATCH = 64
PER_UNREACHABLE = -128  # a distance that no single further circle would match
PER_DOUBLING = 160  # of the number of places left for the next circle
LUCK = 2  # times a random byte

# Neighbouring spots that match nothing are much alike. Once this many circles are down,
# the search carries on as if the board had only so many of them.
THIN_AFTER, THIN_TO = 3, 1200
FINALISTS = 200

BIT_COUNT = np.array([code.bit_count() for code in range(1 << 16)], np.int32)


class Front(NamedTuple):
    bareness: int
    circles: list[Point]

    def pair_lengths(self, aspect: int) -> list[int]:
        """Shortest first. They stay the same if the front is moved, mirrored or recoloured."""
        pairs = combinations(self.circles, 2)
        return sorted(length(ax - bx, ay - by, aspect) for (ax, ay), (bx, by) in pairs)

    def ranks(self, distances: Sequence[int], aspect: int) -> tuple[int, ...]:
        """For each hole distance, how many pairs are shorter than its answer."""
        pairs = self.pair_lengths(aspect)
        return tuple(bisect_left(pairs, distance - PIXEL) for distance in distances)


def find_fronts(problem: Problem, distances: Sequence[int], dice: Dice, work: int) -> list[Front]:
    """Fronts with exactly one pair for each of the ascending distances, best spread first.

    `work` is about how many places each step weighs. Time grows in proportion to it, and so
    does the chance of finding any front. The fronts of one call tend to resemble each other.
    """
    beam = _Beam(problem, distances, dice)
    for _ in range(CIRCLES - 1):
        chosen = beam.choose(work)
        if not len(chosen):
            return []
        beam.place(chosen)
    return beam.finish()


class _Beam:
    """Partial fronts of equal size, and for each a list of the places left for a circle.

    The lists lie end to end in `spot`; `owner` says whose each entry is.
    """

    def __init__(self, problem: Problem, distances: Sequence[int], dice: Dice) -> None:
        self.grid = grid_for(problem)
        self.codes = self.grid.codes(distances)
        self.distances = distances
        self.dice = dice
        # By partial front. Counting FORBIDDEN as matched lets one test reject both it and repeats.
        self.placed: Integers = np.zeros((1, 0), np.int64)
        self.matched: NDArray[np.uint16] = np.full(1, FORBIDDEN, np.uint16)
        self.quadrants: NDArray[np.uint8] = np.zeros(1, np.uint8)
        self.crowding: NDArray[np.int32] = np.zeros(1, np.int32)
        # By place: what a circle there would add to its owner.
        self.spot = self.grid.spots
        self.owner: Integers = np.zeros(len(self.spot), np.int64)
        self.matches: NDArray[np.uint16] = np.zeros(len(self.spot), np.uint16)
        self.crowds: NDArray[np.int32] = np.zeros(len(self.spot), np.int32)
        self._index_lists()

    def _index_lists(self) -> None:
        self.counts = np.bincount(self.owner, minlength=len(self.placed))
        self.starts = np.cumsum(self.counts) - self.counts

    def _appraise(self) -> tuple[NDArray[np.bool_], Integers]:
        """Whether each partial front can still be finished, and how promising it is."""
        to_place = CIRCLES - self.placed.shape[1]
        listed = self.counts > 0
        starts = self.starts[listed]
        reachable, quadrants = self.matched.copy(), self.quadrants.copy()
        reachable[listed] |= np.bitwise_or.reduceat(self.matches, starts)
        quadrants[listed] |= np.bitwise_or.reduceat(self.grid.quadrant[self.spot], starts)
        # These would have to come from pairs among the circles yet to be placed.
        unreachable = len(self.distances) + 1 - BIT_COUNT[reachable]
        viable = (
            (self.counts >= to_place)
            & (unreachable <= comb(to_place, 2))
            & (quadrants == ALL_QUADRANTS)
        )
        # frexp is exact, where log2 may differ in its last bit from one machine to the next.
        fraction, doublings = np.frexp(self.counts)
        room = doublings * PER_DOUBLING + (fraction * 2 * PER_DOUBLING).astype(np.int64)
        matched = BIT_COUNT[self.matched] * PER_MATCH
        return viable, room + matched + unreachable * PER_UNREACHABLE - self.crowding

    def choose(self, work: int) -> Integers:
        """The most promising places for the next circle."""
        viable, promise = self._appraise()
        allowed = viable[self.owner]
        # The longest distance fits in the fewest ways, so the first two circles take it.
        if self.placed.shape[1] == 0:
            reach = self.grid.farthest[self.spot] + self.grid.problem.tolerance
            allowed &= reach >= self.distances[-1]
        elif self.placed.shape[1] == 1:
            allowed &= self.matches == 1 << (len(self.distances) - 1)
        places = np.flatnonzero(allowed)
        if not len(places):
            return places
        owners = self.owner[places]
        width = max(2, work * len(places) // int(self.counts[owners].sum()))
        if width >= len(places):
            return places
        score = promise[owners] + BIT_COUNT[self.matches[places]] * PER_MATCH - self.crowds[places]
        score += self.dice.noise(len(places)).astype(np.int64) * LUCK
        # An odd multiplier gives each place its own tie-break, with no leaning to one side.
        key = (score << 32) | (places * 0x9E3779B1 & 0xFFFFFFFF)
        return places[key >= np.partition(key, -width)[-width]]

    def place(self, chosen: Integers) -> None:
        """Grow one new partial front from each chosen place, and narrow its list."""
        placed = np.column_stack((self.placed[self.owner[chosen]], self.spot[chosen]))
        # The same circles reached in another order would only take up room.
        distinct = np.unique((placed**3).sum(axis=1), return_index=True)[1]
        self.placed, chosen = placed[distinct], chosen[distinct]
        parents, spots = self.owner[chosen], self.spot[chosen]
        self.matched = self.matched[parents] | self.matches[chosen]
        self.crowding = self.crowding[parents] + self.crowds[chosen]
        self.quadrants = self.quadrants[parents] | self.grid.quadrant[spots]

        counts = self.counts[parents]
        inherited = np.repeat(self.starts[parents] - (np.cumsum(counts) - counts), counts)
        inherited += np.arange(len(inherited))
        offsets = self.spot[inherited] + np.repeat(self.grid.zero - spots, counts)
        new, old = self.codes[offsets], self.matches[inherited]
        matches = new | old
        kept = np.flatnonzero((matches & np.repeat(self.matched, counts)) | (new & old) == 0)
        if self.placed.shape[1] == THIN_AFTER:
            lucky = self.dice.noise(len(kept)) < min(255, 256 * THIN_TO // len(self.grid.spots))
            kept = kept[lucky | (matches[kept] != 0)]

        inherited = inherited[kept]
        self.owner = np.repeat(np.arange(len(chosen)), counts)[kept]
        self.spot = self.spot[inherited]
        self.matches = matches[kept]
        self.crowds = self.crowds[inherited] + self.grid.crowding[offsets[kept]]
        self._index_lists()

    def finish(self) -> list[Front]:
        """Every place for the last circle that completes a front."""
        everything = FORBIDDEN | ((1 << len(self.distances)) - 1)
        done = np.flatnonzero(
            ((self.matched[self.owner] | self.matches) == everything)
            & ((self.quadrants[self.owner] | self.grid.quadrant[self.spot]) == ALL_QUADRANTS)
        )
        crowding = self.crowding[self.owner[done]] + self.crowds[done]
        done = done[np.argsort(crowding, kind="stable")[:FINALISTS]]
        fronts = np.column_stack((self.placed[self.owner[done]], self.spot[done]))
        bareness = self.grid.bareness(fronts).tolist()
        xs, ys = (axis.tolist() for axis in self.grid.centres(fronts))
        return sorted(
            Front(bare, list(zip(x, y, strict=True)))
            for bare, x, y in zip(bareness, xs, ys, strict=True)
        )
