from hashlib import sha256

import pytest

from exacto.rules.deck import LEVELS
from exacto_tools.decks import distances
from exacto_tools.decks.build import build, fill_deck
from exacto_tools.decks.check import faults
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.distances import FertileSet, scout
from exacto_tools.decks.fronts import find_fronts
from exacto_tools.decks.layout import Board, board_for
from exacto_tools.decks.plans import Planner
from exacto_tools.decks.problem import PIXEL, Problem
from exacto_tools.dev.bench.solver import solves
from exacto_tools.errors import UserError

ROOMY = Problem(board_for((240, 240)), "easy")
LONG = [pixels * PIXEL for pixels in (99, 110, 121, 132, 143)]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_seed_gives_the_same_sound_bytes_everywhere(workers):
    contents = build((161, 317), seed=5, count=1, workers=workers)
    assert list(faults(contents)) == []
    # If a change to the solver moves this on purpose, run `make decks` too.
    assert sha256(contents.to_bytes()).hexdigest().startswith("d2dded5b54d1e2c8")


@pytest.mark.parametrize("screen", [(160, 128), (198, 147), (480, 320)], ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_every_front_found_is_valid(monkeypatch, screen, level):
    problem = Problem(board_for(screen), level)
    verdicts = []

    def checked(problem, wanted, dice, work):
        fronts = find_fronts(problem, wanted, dice, work)
        verdicts.extend(solves(problem, wanted, front.circles) for front in fronts)
        return fronts

    monkeypatch.setattr(distances, "find_fronts", checked)
    monkeypatch.setattr(distances, "STEPS", 5)
    assert scout(problem, Dice(3))
    assert set(verdicts) == {True}


def test_other_seeds_give_other_fronts():
    best = [find_fronts(ROOMY, LONG, Dice(seed), 20_000)[0] for seed in (1, 1, 2)]
    assert best[0] == best[1] != best[2]


def test_impossible_distances_end_the_search():
    assert fill_deck(ROOMY, [*LONG[:4], 250 * PIXEL] * 3, 999, Dice(1)) is None
    assert scout(Problem(Board(50, 50, 6), "hard"), Dice(1)) == []


def test_a_barren_search_is_refused_with_a_cure(monkeypatch):
    monkeypatch.setattr(distances, "MOST_DRAWS", 0)
    with pytest.raises(UserError, match=r"only 0 of 2 easy decks.*another --seed"):
        build((160, 128), seed=1, count=2, workers=1)


def test_plans_favour_ranks_that_have_had_few_answers():
    first = FertileSet(100, (1, 2, 3, 4, 5), (0, 24, 25, 26, 27))
    second = FertileSet(200, (11, 12, 13, 14, 15), (5, 6, 25, 26, 27))
    planner = Planner([first, second, first])
    assert sorted(planner.next_plan()) == sorted(first.distances * 3)
    plan = planner.next_plan()
    assert [plan.count(distance) for distance in second.distances] == [5, 5, 2, 2, 1]
    assert planner.next_plan() is None


def test_every_screen_gets_a_board_that_fits():
    for across in range(160, 481):
        for down in range(128, 321):
            width, height, _ = board_for((across, down))
            bar = 14 if across < 240 or down < 240 else 27
            assert 77 <= width <= across // 2 - 3
            assert 100 <= height <= min(255, down - 2 * bar)
            assert 1.17 < height / width <= 1.6


def test_the_benchmarks_rival_solves_the_same_problem():
    cpsat = pytest.importorskip("exacto_tools.decks.cpsat", reason="needs the bench extra")
    front = cpsat.FrontModel(ROOMY, LONG).solve(seconds=120)
    assert solves(ROOMY, LONG, front)
    assert not solves(ROOMY, [distance + PIXEL for distance in LONG], front)
