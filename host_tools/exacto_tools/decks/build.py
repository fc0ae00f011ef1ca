"""Solve a whole file: scout for hole distances, plan the decks, find fronts, then choose."""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from tqdm import tqdm

from exacto.rules.deck import LEVELS
from exacto_tools.decks import candidates
from exacto_tools.decks.contents import Contents, Faces
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.distances import FertileSet, scout
from exacto_tools.decks.fronts import Front
from exacto_tools.decks.holes import place_holes
from exacto_tools.decks.layout import Board
from exacto_tools.decks.plans import Planner
from exacto_tools.decks.problem import Problem
from exacto_tools.decks.selection import Stock, select
from exacto_tools.decks.workers import Map, parallel_map
from exacto_tools.terminal.errors import UserError

T = TypeVar("T")

WORST_BARENESS = {"easy": 230, "normal": 215, "hard": 262}  # of any front
MOST_ATTEMPTS = 12  # each with new plans
LENIENCE = 12  # each attempt allows fronts this much barer, so cramped boards get done too


class TooFewDecks(UserError):
    """Another seed may do."""


def build(screen: tuple[int, int], board: Board, seed: int, count: int, workers: int) -> Contents:
    """`count` decks a level. The number of workers changes only the time taken."""
    problems = [Problem(board, level) for level in LEVELS]
    dice = Dice(seed)
    with parallel_map(workers) as run:
        pools = _fill_pools(run, _scout_levels(run, problems, count, dice), count, dice)
    for problem, filled in pools.items():
        if len(filled) < count:
            raise TooFewDecks(
                f"The search found only {len(filled)} of {count} {problem.level} decks for boards "
                f"of {board.width}x{board.height} pixels. Try another --seed, or fewer --decks."
            )
    decks = {
        problem.level: _make_decks(problem, filled, dice.fork("boards", problem.level))
        for problem, filled in pools.items()
    }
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
        problem: Planner(
            (found for job, sets in reports if job[0] == problem for found in sets),
            ration=not problem.one_deck,
        )
        for problem in problems
    }


def _fill_pools(
    run: Map, planners: dict[Problem, Planner], count: int, dice: Dice
) -> dict[Problem, list[Stock]]:
    """Plan the missing decks, and search for their fronts, until each level has `count`."""
    pools: dict[Problem, list[Stock]] = {problem: [] for problem in planners}
    for attempt in range(MOST_ATTEMPTS):
        jobs = [
            (problem, plan, attempt, dice.fork("deck", problem.level, attempt, index))
            for problem, planner in planners.items()
            for index in range(len(pools[problem]), count)
            if (plan := planner.take())
        ]
        if not jobs:
            break
        results = _run_all(run, _search, jobs, "Redoing decks" if attempt else "Placing circles")
        for (problem, plan, _, _), fronts in zip(jobs, results, strict=True):
            if fronts:
                pools[problem].append(Stock(plan.distances, fronts))
            else:
                planners[problem].drop(plan)
    return pools


def _search(problem: Problem, plan: FertileSet, attempt: int, dice: Dice) -> list[Front] | None:
    search = candidates.one_for_each_back if problem.one_deck else candidates.pool
    return search(problem, plan.distances, WORST_BARENESS[problem.level] + attempt * LENIENCE, dice)


def _make_decks(problem: Problem, pools: Sequence[Stock], dice: Dice) -> list[list[Faces]]:
    decks = []
    # Where a match deals from one deck, the search found each board: nothing is left to choose.
    for distances, fronts in pools if problem.one_deck else select(pools, problem.board):
        # The search puts the longest answer first; shuffling spreads answers over the colours.
        deck = [
            Faces(dice.shuffled(front.circles), place_holes(problem, distance, dice))
            for front, distance in zip(fronts, distances, strict=True)
        ]
        decks.append(dice.shuffled(deck))
    return decks


def _run_all(run: Map, task: Callable[..., T], jobs: Sequence[Any], title: str) -> list[T]:
    results = run(task, *zip(*jobs, strict=True))
    # A log file keeps every redraw of the bar.
    interval = 0.1 if os.isatty(2) else 10
    return list(tqdm(results, title, len(jobs), mininterval=interval, unit="job"))
