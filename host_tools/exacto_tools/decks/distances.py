"""Search for sets of hole distances that yield well-spread fronts. Most sets yield none."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from exacto.rules.deck import BOARDS
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.fronts import find_fronts
from exacto_tools.decks.holes import distance_near, ladder, longest_distance
from exacto_tools.decks.problem import DISTANCES, PIXEL, Problem

PROBE_WORK = 30_000
SAMPLES = 150  # sets from the ladder
MOST_DRAWS = 1500
STEPS = 400  # the most that the walk from a first fertile set takes
ENOUGH = 40  # fertile sets from one walk
PLENTY = 30  # fronts from one probe; fewer foretell a slow deck
SETBACK = 25  # the walk accepts a set this much worse, or it would never leave the first


class FertileSet(NamedTuple):
    flaw: int  # the bareness of its best front, and more if fronts are scarce
    distances: tuple[int, ...]
    ranks: tuple[int, ...]  # where each answer stands among that front's pairs, by length


def scout(problem: Problem, dice: Dice) -> list[FertileSet]:
    return _wander(problem, dice) if problem.one_deck else _sample(problem, dice)


def _sample(problem: Problem, dice: Dice) -> list[FertileSet]:
    """Sets of a few distances are often fertile, and unrelated sets give unlike fronts."""
    rungs, count = ladder(problem), DISTANCES[problem.level]
    draws = (sorted(dice.choice(rungs) for _ in range(count)) for _ in range(MOST_DRAWS))
    usable = islice((draw for draw in draws if _is_usable(problem, draw)), SAMPLES)
    return [found for draw in usable if (found := _probe(problem, draw, dice))]


def _wander(problem: Problem, dice: Dice) -> list[FertileSet]:
    """Draw sets until one is fertile, then wander from it by small changes."""
    draws = (_probe(problem, _draw(problem, dice), dice) for _ in range(MOST_DRAWS))
    current = next(filter(None, draws), None)
    if not current:
        return []
    found = [current]
    for _ in range(STEPS):
        neighbour = _probe(problem, _vary(problem, current.distances, dice), dice)
        if neighbour:
            found.append(neighbour)
            if neighbour.flaw <= min(current.flaw, min(found).flaw + SETBACK) + SETBACK:
                current = neighbour
            if len(found) == ENOUGH:
                break
    return found


def _step(problem: Problem) -> int:
    """The spacing at which one distance's answer is just a safe miss for the next."""
    return problem.margin + problem.tolerance


def _draw(problem: Problem, dice: Dice) -> list[int]:
    """Two or three tight runs of distances. Wrong pairs need the gaps between the runs."""
    count, step = DISTANCES[problem.level], _step(problem)
    spare = max(0, longest_distance(problem) - problem.closest - (count - 1) * step)
    shifts = sorted(dice.between(0, spare) for _ in range(dice.between(2, 3)))
    # Few pairs are very long, so a run up there bans the least.
    shifts[-1] = max(shifts[-1], dice.between(spare * 3 // 4, spare))
    cuts = dice.shuffled(range(1, count))[: len(shifts) - 1]
    return [
        distance_near(problem, problem.closest + at * step + shift, dice)
        for at in range(count)
        for shift in [shifts[sum(cut <= at for cut in cuts)]]
    ]


def _vary(problem: Problem, distances: Sequence[int], dice: Dice) -> list[int]:
    """Slide some neighbouring distances, or move one elsewhere."""
    step = _step(problem)
    for _ in range(50):
        varied = list(distances)
        first, last = sorted(dice.below(len(varied)) for _ in range(2))
        if dice.below(2):
            shift = dice.between(-step, step)
            wanted = {at: varied[at] + shift for at in range(first, last + 1)}
        else:
            beside = dice.choice(varied) + dice.choice((-step, step))
            anywhere = dice.between(problem.closest, longest_distance(problem))
            wanted = {dice.choice((first, last)): dice.choice((beside, anywhere))}
        for at, distance in wanted.items():
            varied[at] = distance_near(problem, distance, dice)
        varied.sort()
        if _is_usable(problem, varied):
            break
    return varied


def _is_usable(problem: Problem, distances: Sequence[int]) -> bool:
    """The holes are apart, the distances distinct, and there are short ones as well as long."""
    return problem.closest <= distances[0] <= distances[-1] // 2 and all(
        longer - shorter >= _step(problem) - PIXEL // 3 for shorter, longer in pairwise(distances)
    )


def _probe(problem: Problem, distances: list[int], dice: Dice) -> FertileSet | None:
    if not _is_usable(problem, distances):
        return None
    wanted = list(distances)
    if len(wanted) == BOARDS:
        del wanted[dice.below(BOARDS)]  # a front never meets its own back
    fronts = find_fronts(problem, wanted, dice, PROBE_WORK)
    if not fronts:
        return None
    flaw = fronts[0].bareness + max(0, PLENTY - len(fronts))
    return FertileSet(flaw, tuple(distances), fronts[0].ranks(distances, problem.board.aspect))
