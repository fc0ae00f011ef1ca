from collections import Counter
from hashlib import sha256
from itertools import pairwise

import pytest
from glass import on_glass
from slow import sampled

from exacto.rules.deck import LEVELS
from exacto_tools.decks import candidates, distances
from exacto_tools.decks.build import build
from exacto_tools.decks.check import faults
from exacto_tools.decks.dice import Dice
from exacto_tools.decks.distances import FertileSet, scout
from exacto_tools.decks.fronts import find_fronts
from exacto_tools.decks.holes import ladder, place_holes
from exacto_tools.decks.layout import Board, board_for
from exacto_tools.decks.plans import Planner
from exacto_tools.decks.problem import PIXEL, Problem
from exacto_tools.decks.selection import Stock, select
from exacto_tools.decks.twins import twins
from exacto_tools.dev.bench.solver import solves
from exacto_tools.terminal.errors import UserError

ROOMY = Problem(board_for((240, 240)), "easy")
LONG = [pixels * PIXEL for pixels in (99, 110, 121, 132, 143)]


@pytest.mark.parametrize("workers", sampled([2, 1]))
def test_a_seed_gives_the_same_sound_bytes_everywhere(workers):
    contents = build((161, 317), board_for((161, 317)), seed=5, count=1, workers=workers)
    assert list(faults(contents)) == []
    # If a change to the solver moves this on purpose, run `make decks` too.
    assert sha256(contents.to_bytes()).hexdigest().startswith("169d6c0495c23663")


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
    monkeypatch.setattr(distances, "SAMPLES", 10)
    assert scout(problem, Dice(3))
    assert set(verdicts) == {True}


def test_other_seeds_give_other_fronts():
    best = [find_fronts(ROOMY, LONG, Dice(seed), 20_000)[0] for seed in (1, 1, 2)]
    assert best[0] == best[1] != best[2]


def test_impossible_distances_end_the_search():
    for search in (candidates.pool, candidates.one_for_each_back):
        assert search(ROOMY, [*LONG[:4], 250 * PIXEL], 999, Dice(1)) is None
    assert scout(Problem(Board(50, 50, 6), "hard"), Dice(1)) == []


def test_a_barren_search_is_refused_with_a_cure(monkeypatch):
    monkeypatch.setattr(distances, "MOST_DRAWS", 0)
    with pytest.raises(UserError, match=r"only 0 of 2 easy decks.*another --seed"):
        build((160, 128), board_for((160, 128)), seed=1, count=2, workers=1)


def test_plans_favour_ranks_that_have_had_few_answers():
    first = FertileSet(100, (1, 2, 3), (0, 26, 27))
    alike = FertileSet(110, (4, 5, 6), (0, 26, 27))
    unlike = FertileSet(150, (7, 8, 9), (5, 15, 25))
    planner = Planner([alike, unlike, first, first], ration=True)
    assert list(iter(planner.take, None)) == [first, unlike, alike]


def test_a_distance_goes_to_four_decks_at_most_until_one_fails():
    sets = [FertileSet(100 + n, (1, 10 + n), (0, 27)) for n in range(6)]
    assert list(iter(Planner(sets, ration=False).take, None)) == sets
    planner = Planner(sets, ration=True)
    assert list(iter(planner.take, None)) == sets[:4]
    planner.drop(sets[0])
    assert list(iter(planner.take, None)) == [sets[4]]


def test_a_set_that_failed_is_tried_again_when_there_is_no_other():
    planner = Planner([only := FertileSet(100, (1, 2), (0, 27))], ration=False)
    planner.drop(planner.take())
    assert planner.take().distances == only.distances


@pytest.mark.parametrize("screen", [(160, 128), (240, 135), (480, 320)], ids=str)
def test_backs_on_different_rungs_are_more_than_a_pixel_apart(screen):
    problem, dice = Problem(board_for(screen), "easy"), Dice(1)
    cuts = [
        [on_glass(screen, *place_holes(problem, rung, dice)) for _ in range(20)]
        for rung in ladder(problem)
    ]
    assert len(cuts) > 40
    assert all(min(longer) - max(shorter) > 1 for shorter, longer in pairwise(cuts))


def test_decks_that_choose_from_one_pool_keep_clear_of_each_other():
    wanted = [pixels * PIXEL for pixels in (40, 90, 140)]
    pool = Stock(wanted, candidates.pool(ROOMY, wanted, 230, Dice(1)))

    def twin_pairs(fronts):
        circles = [front.circles for front in fronts]
        return (twins(circles, circles, ROOMY.board).sum() - len(fronts)) // 2

    first, second = select([pool, pool], ROOMY.board)
    assert twin_pairs(first.fronts + second.fronts) < twin_pairs(pool.fronts[:30]) / 4
    for deck in (first, second):
        backs = Counter(deck.distances)
        assert (sorted(backs), backs.total(), len(deck.fronts)) == (wanted, 15, 15)
        assert min(backs.values()) >= 2


def test_every_screen_gets_a_board_that_fits():
    for across in range(160, 481):
        for down in range(128, 321):
            width, height, *_ = board_for((across, down))
            bar = 14 if across < 240 or down < 240 else 27
            assert 77 <= width <= across // 2 - 3
            assert 100 <= height <= min(255, down - 2 * bar)
            assert 1.17 < height / width <= 1.6


def test_the_benchmarks_rival_solves_the_same_problem():
    cpsat = pytest.importorskip("exacto_tools.decks.cpsat", reason="needs the bench extra")
    front = cpsat.FrontModel(ROOMY, LONG).solve(seconds=120)
    assert solves(ROOMY, LONG, front)
    assert not solves(ROOMY, [distance + PIXEL for distance in LONG], front)
