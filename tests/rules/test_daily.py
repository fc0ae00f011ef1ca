"""Today's boards: the same for everyone, for good, and new for years."""

from datetime import date
from hashlib import sha256
from itertools import combinations, pairwise

import pytest

from exacto.rules.daily import LEVELS_BY_ROUND, Daily, boards_of, day_number, grade_of, margin
from exacto.rules.deck import DeckFile
from exacto.rules.setup import PERSON, Setup
from exacto_tools.decks import check, contents
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.simulator.player import farthest_miss

PATH = BOARDS_DATA / "480x320.daily"
FILE = DeckFile(str(PATH))
LEAST_MARGINS = (80, 50, 30)  # by level, in tenths of a mm


@pytest.fixture(scope="module")
def ten_years():
    return [boards_of(FILE, day) for day in range(1, 3654)]


def as_seen(deal):
    """But for mirrors and colours, which a player may see through."""
    return sorted(deal.apart(*pair) for pair in combinations(range(8), 2)), deal.span


def test_day_1_is_new_years_day_2027():
    assert day_number((date(2027, 1, 1) - date(1970, 1, 1)).days) == 1


def test_no_release_may_change_a_day(ten_years):
    """If this fails, undo the change. New boards may only begin on a day that is still to come."""
    boards = [(deal.circles, deal.holes) for day in ten_years for deal in day]
    assert sha256(repr(boards).encode()).hexdigest()[:16] == "f0c7f42bf91bc7f3"


def test_its_decks_keep_the_guarantee_and_are_in_no_other_game():
    assert not any(check.faults(contents.load(PATH)))
    decks = {
        ending: {file.deck(level, at) for level in range(3) for at in range(file.count)}
        for ending in ("daily", "deck", "demo")
        for file in [DeckFile(str(PATH.with_suffix("." + ending)))]
    }
    assert not decks["daily"] & (decks["deck"] | decks["demo"])


def test_no_day_repeats_another_in_ten_years(ten_years):
    days = {repr(sorted(map(as_seen, day))) for day in ten_years[:3360]}
    assert len(days) == 3360  # over nine years, even with mirrors and colours undone
    assert len({repr([deal.circles for deal in day]) for day in ten_years}) == len(ten_years)


def test_a_front_rests_for_four_months(ten_years):
    last_seen = {}
    for day, deals in enumerate(ten_years[:1000]):
        for front in (tuple(as_seen(deal)[0]) for deal in deals):
            assert day - last_seen.get(front, -120) >= 120
            last_seen[front] = day


def test_the_rounds_grow_harder(ten_years):
    for deals in ten_years[:400]:
        margins = [margin(deal) for deal in deals]
        assert all(earlier >= later for earlier, later in pairwise(margins))
        for found, level in zip(margins, LEVELS_BY_ROUND, strict=True):
            assert found >= LEAST_MARGINS[level]


@pytest.mark.parametrize("day", [1, 0, -20818, 100_000])
def test_a_round_has_one_guess_whatever_the_clock_says(day):
    game = Daily(FILE, day, Setup([PERSON]))
    for number in range(1, 6):
        assert (game.round, game.over) == (number, False)
        game.guess(*(game.deal.answer() if number % 2 else farthest_miss(game.deal)))
    assert (game.grades, game.scores, game.over) == (["fit", "wide"] * 2 + ["fit"], [3], True)


def test_a_grade_does_not_say_which_way_a_guess_was_off():
    grades = [grade_of(error) for error in (-101, -100, -30, 0, 30, 100, 101)]
    assert grades == ["wide", "near", "near", "fit", "near", "near", "wide"]
