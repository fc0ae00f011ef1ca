"""The host's targets: the time to build the decks, and the solver against OR-Tools CP-SAT."""

import time
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import combinations, product
from math import dist
from typing import NamedTuple

from exacto.rules.deck import BOARDS, LEVELS
from exacto_tools.decks.build import build
from exacto_tools.decks.check import faults
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.distances import scout
from exacto_tools.decks.fronts import find_fronts
from exacto_tools.decks.layout import Point, board_for
from exacto_tools.decks.problem import PIXEL, Problem
from exacto_tools.decks.workers import cores
from exacto_tools.devices import catalogue
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.payload.deck_files import RECIPES

RACED_ON = ((160, 128), (240, 240), (320, 240))
CAP_SECONDS = 10
REPEATS = 10  # of our own search, which is too quick and too lucky to time once
WORK_BY_TRY = tuple(4000 << min(tries // 2, 7) for tries in range(60))


class Race(NamedTuple):
    ours: float
    theirs: float
    capped: bool


def measure() -> list[str]:
    return [_build_time(), *_against_cp_sat()]


def _build_time() -> str:
    start = time.perf_counter()
    same = True
    screens = [device.screen for device in catalogue.by_size().values()]
    for screen, (ending, recipe) in product(screens, RECIPES.items()):
        contents = build(screen, board_for(screen), recipe.seed, recipe.decks, workers=cores())
        shipped = (BOARDS_DATA / "{}x{}.{}".format(*screen, ending)).read_bytes()
        same &= not any(faults(contents)) and contents.to_bytes() == shipped
    return (
        f"Building the decks for {len(screens)} screens: {time.perf_counter() - start:.0f} s "
        f"(target: 300 s on two cores). Wall clock on {cores()} cores, checking included; "
        f"the bytes {'match' if same else 'DIFFER FROM'} the shipped files."
    )


def _against_cp_sat() -> list[str]:
    if not find_spec("ortools"):
        return ["Solver against CP-SAT: not measured. Run `pip install '.[bench]'` for OR-Tools."]
    races = {
        level: [race(Problem(board_for(screen), level)) for screen in RACED_ON] for level in LEVELS
    }
    return [
        f"Finding a front: {_verdict([one for three in races.values() for one in three])} "
        "(target: 100 times). Processor time to the first front, on one thread, for one scouted "
        "set of distances a screen and level; tables and model are built beforehand, and "
        f"CP-SAT is capped at {CAP_SECONDS} s.",
        *(f"  {level}: {_verdict(three)}" for level, three in races.items()),
    ]


def _verdict(races: Sequence[Race]) -> str:
    ours, theirs, capped = (sum(column) for column in zip(*races, strict=True))
    return (
        f"{'at least ' if capped else ''}{theirs / ours:.0f} times faster than CP-SAT, "
        f"{1000 * ours / len(races):.1f} ms against {theirs / len(races):.2f} s, "
        f"which ran out of time on {capped} of {len(races)}"
    )


def race(problem: Problem) -> Race:
    from exacto_tools.decks.cpsat import FrontModel

    # A front need not meet its own back: at `hard` that spares it one distance.
    distances = min(scout(problem, Dice("bench"))).distances[-(BOARDS - 1) :]
    start = time.process_time()
    fronts = [_first_front(problem, distances, Dice("bench", n)) for n in range(REPEATS)]
    ours = (time.process_time() - start) / REPEATS

    model = FrontModel(problem, distances)
    start = time.process_time()
    rival = model.solve(CAP_SECONDS)
    theirs = time.process_time() - start

    if not all(solves(problem, distances, front) for front in [*fronts, rival] if front):
        raise RuntimeError(f"A solver gave a wrong front for {problem}.")
    return Race(ours, theirs, rival is None)


def _first_front(problem: Problem, distances: Sequence[int], dice: Dice) -> list[Point]:
    for work in WORK_BY_TRY:
        if fronts := find_fronts(problem, distances, dice, work):
            return fronts[0].circles
    raise RuntimeError(f"The solver found no front for {problem}.")


def solves(problem: Problem, distances: Sequence[int], circles: Sequence[Point]) -> bool:
    pairs = [int(dist(a, b) * PIXEL) for a, b in combinations(circles, 2)]
    misses = (sorted(abs(pair - distance) for pair in pairs) for distance in distances)
    return min(pairs) >= problem.closest and all(
        miss[0] <= problem.tolerance and miss[1] >= problem.margin for miss in misses
    )
