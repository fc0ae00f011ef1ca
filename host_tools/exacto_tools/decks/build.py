"""Solve a whole file: scout for hole distances, plan the decks, then fill them."""

import sys
from collections.abc import Callable, Sequence
from itertools import islice
from operator import sub
from typing import Any, TypeVar

from tqdm import tqdm

from exacto.rules.deck import LEVELS
from exacto_tools.decks.contents import Contents, Faces
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.distances import scout
from exacto_tools.decks.fronts import Front, find_fronts
from exacto_tools.decks.holes import place_holes
from exacto_tools.decks.layout import board_for
from exacto_tools.decks.plans import Planner
from exacto_tools.decks.problem import PIXEL, Problem
from exacto_tools.decks.workers import Map, parallel_map
from exacto_tools.errors import UserError

T = TypeVar("T")

# Every limit counts work and never time, so a slow machine gives the same bytes.
WORK_BY_TRY = (40_000,) * 4 + (80_000,) * 6 + (160_000,) * 8 + (320_000,) * 8
GOOD_BARENESS = 200
ALIKE = 2 * PIXEL
PATIENCE = 6  # each try settles for a front this much barer
WORST_BARENESS = 250  # one front barer than this costs its deck a new plan
MOST_ROUNDS = 12  # of new plans; each round tolerates more, so cramped boards get done too


def build(screen: tuple[int, int], seed: int, count: int, workers: int) -> Contents:
    """`count` decks a level. The number of workers changes only the time taken."""
    board = board_for(screen)
    problems = [Problem(board, level) for level in LEVELS]
    dice = Dice(seed)
    decks: dict[str, list[list[Faces]]] = {level: [] for level in LEVELS}
    with parallel_map(workers) as run:
        planners = _scout_levels(run, problems, count, dice)
        for attempt in range(MOST_ROUNDS):
            worst = WORST_BARENESS + attempt * 2 * PATIENCE
            jobs = [
                (problem, plan, worst, dice.fork("deck", problem.level, attempt, index))
                for problem in problems
                for index in range(len(decks[problem.level]), count)
                if (plan := planners[problem].next_plan())
            ]
            if not jobs:
                break
            title = "Redoing decks" if attempt else "Placing circles"
            for job, deck in zip(jobs, _run_all(run, fill_deck, jobs, title), strict=True):
                if deck:
                    decks[job[0].level].append(deck)
    for level, solved in decks.items():
        if len(solved) < count:
            raise UserError(
                f"The search found only {len(solved)} of {count} {level} decks for boards of "
                f"{board.width}x{board.height} pixels. Try another --seed, or fewer --decks."
            )
    return Contents(screen, board, decks)


def _scout_levels(
    run: Map, problems: Sequence[Problem], count: int, dice: Dice
) -> dict[Problem, Planner]:
    jobs = [
        (problem, dice.fork("scout", problem.level, index))
        for problem in problems
        for index in range(1 + count // 3)
    ]
    reports = list(zip(jobs, _run_all(run, scout, jobs, "Choosing distances"), strict=True))
    return {
        problem: Planner(found for job, sets in reports if job[0] == problem for found in sets)
        for problem in problems
    }


def _run_all(run: Map, task: Callable[..., T], jobs: Sequence[Any], title: str) -> list[T]:
    results = run(task, *zip(*jobs, strict=True))
    # A log file keeps every redraw of the bar.
    interval = 0.1 if sys.stderr.isatty() else 10
    return list(tqdm(results, title, len(jobs), mininterval=interval, unit="job"))


def fill_deck(problem: Problem, plan: Sequence[int], worst: int, dice: Dice) -> list[Faces] | None:
    """A board for each of the plan's hole distances, or None if some front is too bare."""
    deck = []
    shapes: list[list[int]] = []
    for own, distance in enumerate(plan):
        others = sorted({*plan[:own], *plan[own + 1 :]})
        front = _spread_front(problem, others, shapes, dice)
        if not front or front.bareness > worst:
            return None
        shapes.append(front.pair_lengths())
        # The search puts the longest answer first; shuffling spreads answers over the colours.
        deck.append(Faces(dice.shuffled(front.circles), place_holes(problem, distance, dice)))
    return dice.shuffled(deck)


def _spread_front(
    problem: Problem, distances: Sequence[int], taken: Sequence[Sequence[int]], dice: Dice
) -> Front | None:
    """A well-spread front that does not repeat one of the deck's, give or take a pixel."""

    def is_new(front: Front) -> bool:
        lengths = front.pair_lengths()
        return all(max(map(abs, map(sub, lengths, other))) > ALIKE for other in taken)

    found: list[Front] = []
    for tries, work in enumerate(WORK_BY_TRY):
        found += islice(filter(is_new, find_fronts(problem, distances, dice, work)), 1)
        if found and min(found).bareness <= GOOD_BARENESS + tries * PATIENCE:
            break
    return min(found, default=None)
