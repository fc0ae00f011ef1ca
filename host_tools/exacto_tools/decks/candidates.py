"""Find the fronts that one deck can choose from."""

from collections.abc import Sequence

import numpy as np

from exacto.rules.deck import BOARDS
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.fronts import Front, find_fronts
from exacto_tools.decks.layout import Board
from exacto_tools.decks.problem import Problem
from exacto_tools.decks.twins import twins

# Every limit counts work and never time, so a slow machine gives the same bytes.
SEARCHES, WORK_A_SEARCH = 100, 15_000  # for a pool: many small ones differ more than a big one
KEPT_A_SEARCH = 10
FEWEST_PATTERNS = 2 * BOARDS

WORK_BY_TRY = (40_000,) * 4 + (80_000,) * 6 + (160_000,) * 8 + (320_000,) * 4
GOOD_BARENESS = 200
PATIENCE = 6  # each try settles for a front this much barer
TWIN_FLAW = 130  # so high that only the last plans for a cramped board settle for a twin


def pool(problem: Problem, distances: Sequence[int], worst: int, dice: Dice) -> list[Front] | None:
    """Fronts that suit every back, or None if those no barer than `worst` have few patterns."""
    found: list[Front] = []
    for _ in range(SEARCHES):
        fronts = find_fronts(problem, distances, dice, WORK_A_SEARCH)
        spread = [front for front in fronts if front.bareness <= worst]
        found += _patterns(spread, problem.board, KEPT_A_SEARCH)
    found.sort()
    enough = len(_patterns(found, problem.board, FEWEST_PATTERNS)) == FEWEST_PATTERNS
    return found if enough else None


def one_for_each_back(
    problem: Problem, distances: Sequence[int], worst: int, dice: Dice
) -> list[Front] | None:
    """Fronts that each suit every distance but their own, or None if one cannot be found."""
    deck: list[Front] = []
    for own in range(len(distances)):
        front = _new_front(problem, [*distances[:own], *distances[own + 1 :]], deck, worst, dice)
        if not front:
            return None
        deck.append(front)
    return deck


def _new_front(
    problem: Problem, distances: Sequence[int], taken: Sequence[Front], worst: int, dice: Dice
) -> Front | None:
    """A well-spread front. A twin of one that is taken counts as much barer."""
    found: list[tuple[int, Front]] = []
    for tries, work in enumerate(WORK_BY_TRY):
        fronts = find_fronts(problem, distances, dice, work)
        for front, twin in zip(fronts, _has_twin(fronts, taken, problem.board), strict=True):
            found.append((front.bareness + TWIN_FLAW * twin, front))
        if found and min(found)[0] <= min(worst, GOOD_BARENESS + tries * PATIENCE):
            return min(found)[1]
    return None


def _patterns(fronts: list[Front], board: Board, most: int) -> list[Front]:
    """The first front, then each that is no twin of one before it."""
    kept: list[Front] = []
    circles = np.array([front.circles for front in fronts], np.int64)
    left = np.arange(len(fronts))
    while len(left) and len(kept) < most:
        kept.append(fronts[left[0]])
        left = left[~twins(circles[left], circles[left[0]], board)[:, 0]]
    return kept


def _has_twin(fronts: Sequence[Front], among: Sequence[Front], board: Board) -> list[bool]:
    if not fronts:  # as after most searches on a cramped board
        return []
    alike = twins([one.circles for one in fronts], [one.circles for one in among], board)
    return [any(row) for row in alike.tolist()]
