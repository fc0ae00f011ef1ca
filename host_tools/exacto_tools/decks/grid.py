"""The places where a circle may lie, and tables that make distances a look-up."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from exacto.rules.deck import CIRCLES
from exacto_tools.decks.check import Integers
from exacto_tools.decks.problem import Problem

# Bits 0 to 14 of an offset's code say which hole distance it matches. Zero safely misses all.
FORBIDDEN = 1 << 15
ALL_QUADRANTS = 0b1111


class Grid:
    """A spot is `y * stride + x`. Rows are twice as long as they need be, so that
    `zero + a - b` names the offset between spots `a` and `b` without ambiguity."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        across, down = problem.span(problem.circle_inset)
        self.stride = 2 * across + 1
        self.zero = down * self.stride + across
        y, x = np.divmod(np.arange((across + 1) * (down + 1), dtype=np.int64), across + 1)
        self.spots = y * self.stride + x

        dy, dx = np.divmod(np.arange(2 * self.zero + 1, dtype=np.int64), self.stride)
        dx, dy = np.abs(dx - across, dtype=np.int64), np.abs(dy - down, dtype=np.int64)
        by_step = np.array(problem.lengths(problem.circle_inset), np.int64)
        # Each length once, in order; and by offset, which of them it has.
        self._lengths, self._which = np.unique(by_step[dy, dx], return_inverse=True)

        # By offset: 100 for circles as far apart as an even spread puts them, more when closer.
        even = across * down // CIRCLES
        self.crowding = (100 * even // np.maximum(dx**2 + dy**2, 1)).astype(np.int32)

        # By spot. A centre on the board's middle line is in no quadrant.
        self.quadrant = np.zeros(self.zero + 1, np.uint8)
        inside = (2 * x != across) & (2 * y != down)
        self.quadrant[self.spots] = inside << ((2 * x > across) + 2 * (2 * y > down))
        self.farthest = np.zeros(self.zero + 1, np.int64)
        self.farthest[self.spots] = by_step[np.maximum(y, down - y), np.maximum(x, across - x)]

    def codes(self, distances: Sequence[int]) -> NDArray[np.uint16]:
        """Classify every offset against these hole distances."""
        problem = self.problem
        codes = np.zeros(len(self._lengths), np.uint16)
        for bit, distance in enumerate(distances):
            near = np.searchsorted(
                self._lengths, (distance - problem.margin + 1, distance + problem.margin)
            )
            matches = abs(self._lengths[near[0] : near[1]] - distance) <= problem.tolerance
            codes[near[0] : near[1]] |= np.where(matches, 1 << bit, FORBIDDEN).astype(np.uint16)
        codes[self._lengths < problem.closest] = FORBIDDEN
        return codes[self._which]

    def centres(self, spots: Integers) -> tuple[Integers, Integers]:
        """The x and y of each spot on the board."""
        y, x = np.divmod(spots, self.stride)
        return x + self.problem.circle_inset, y + self.problem.circle_inset

    def bareness(self, fronts: Integers) -> Integers:
        """For each row of spots, the mean squared distance from a pixel of the board to its
        nearest circle. An even spread scores about 170, and a bunched one 300 or more."""
        width, height = self.problem.board[:2]
        probe_x, probe_y = np.meshgrid(
            np.arange(1, 12, 2) * width // 12, np.arange(1, 16, 2) * height // 16
        )
        x, y = self.centres(fronts[:, :, None])
        nearest = ((x - probe_x.ravel()) ** 2 + (y - probe_y.ravel()) ** 2).min(axis=1)
        return nearest.sum(axis=1) * 1000 * CIRCLES // (probe_x.size * width * height)


grid_for = lru_cache(maxsize=3)(Grid)
