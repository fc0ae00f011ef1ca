"""The ways two holes can lie on a back."""

from bisect import bisect_left
from functools import lru_cache

from exacto_tools.decks.dice import Dice
from exacto_tools.decks.layout import Point
from exacto_tools.decks.problem import PIXEL, ROUNDING, Problem

RUNGS_A_WIDTH = 60  # 1.5 mm apart


@lru_cache(maxsize=3)
def _offsets(problem: Problem) -> list[tuple[int, int, int]]:
    """Length, x and y of every step from one hole to the other, shortest first."""
    rows = enumerate(problem.lengths(problem.hole_inset))
    return sorted((length, x, y) for y, row in rows for x, length in enumerate(row))


def _any_offset(problem: Problem, wanted: int, within: int, dice: Dice) -> tuple[int, int, int]:
    """An offset of about this length, at any angle that fits; failing that, the next longer."""
    offsets = _offsets(problem)
    first = min(bisect_left(offsets, (wanted - within,)), len(offsets) - 1)
    last = bisect_left(offsets, (wanted + within + 1,)) - 1
    return offsets[dice.between(first, max(first, last))]


def longest_distance(problem: Problem) -> int:
    return _offsets(problem)[-1][0]


def distance_near(problem: Problem, wanted: int, dice: Dice) -> int:
    """A length that two holes on the pixel grid can really have."""
    return _any_offset(problem, wanted, PIXEL // 8, dice)[0]


@lru_cache(maxsize=3)
def ladder(problem: Problem) -> list[int]:
    """Hole distances for decks to share. Backs cut to different rungs differ by over a pixel."""
    gap = max(PIXEL + 2 * problem.leeway + ROUNDING, problem.board.width * PIXEL // RUNGS_A_WIDTH)
    rungs: list[int] = []
    for distance, _, _ in _offsets(problem):
        if distance >= (rungs[-1] + gap if rungs else problem.closest):
            rungs.append(distance)
    return rungs


def place_holes(problem: Problem, distance: int, dice: Dice) -> list[Point]:
    """Two holes this far apart. Nothing here knows a front, so the angle gives nothing away."""
    _, across, down = _any_offset(problem, distance, problem.leeway, dice)
    width, height, radius, _ = problem.board

    def start(side: int, step: int) -> int:
        # Three radii in, the back hides all of any circle that the hole shows part of.
        spare = side - 1 - step
        inset = min(3 * radius + 1, spare // 2)
        return dice.between(inset, spare - inset)

    left, top = start(width, across), start(height, down)
    ends = dice.shuffled((left, left + across))
    return [(ends[0], top), (ends[1], top + down)]
