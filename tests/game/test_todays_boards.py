"""The one attempt a day, the streak, and which devices get any of it."""

from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from looking import shown
from playing import game, start, stored
from slow import sampled

from exacto.rules.deal import Deal
from exacto.storage.days import DAYS
from exacto_tools.devices import catalogue
from exacto_tools.payload import assembly, words
from exacto_tools.simulator.player import Player, farthest_miss, nearest_miss
from exacto_tools.web.views import TABLE, views


@pytest.fixture
def simulator():
    simulator = start(views()[TABLE])
    simulator.step_ms = 20
    return simulator


def open_today(simulator, day, hour=12):
    """After a switch-on, on that day of January 2027."""
    simulator.device.now = datetime(2027, 1, 1, hour) + timedelta(days=day - 1)
    Player(simulator.power_on()).open("today")
    return shown(simulator)


def play(simulator, day):
    open_today(simulator, day)
    player = Player(simulator)
    player.press("ok")
    player.finish(Deal.answer)
    return figures(simulator)


def figures(simulator):
    """Days played, the streak and the longest."""
    said = shown(simulator).split()
    return tuple(int(said[said.index(label) - 1]) for label in ("Played", "Streak", "Longest"))


def test_a_day_ends_with_its_grades_the_wait_and_a_result_to_share(simulator):
    assert "Day 12 5 boards, 1 guess each" in open_today(simulator, 12, hour=19)
    player = Player(simulator)
    player.press("ok")
    for choose in (Deal.answer, farthest_miss, Deal.answer, Deal.answer, nearest_miss):
        player.guess(choose(game(simulator).deal))
        assert ("EXACTO!" if choose is Deal.answer else "This pair fits") in shown(simulator)
        player.move_on()
    assert "3 of 5 right" in shown(simulator) and "Next in 5 h 0 min" in shown(simulator)
    player.press("ok")
    assert simulator.device.shared == [(12, ["fit", "wide", "fit", "fit", "near"])]


def test_switching_off_as_the_guess_is_made_undoes_nothing(simulator):
    boards = []
    for rounds in range(5):
        assert (f"0 of {rounds} right" in open_today(simulator, 1)) == bool(rounds)
        player = Player(simulator)
        player.press("ok")
        boards.append(game(simulator).deal.circles)
        player.name(farthest_miss(game(simulator).deal))
    assert len(set(map(repr, boards))) == 5
    assert "0 of 5 right" in open_today(simulator, 1)
    Player(simulator).press("ok")
    assert simulator.screen_name == "menus.today" and figures(simulator) == (1, 1, 1)


def test_the_streak_stands_for_a_day_and_ends_at_a_gap(simulator):
    assert [play(simulator, day) for day in (5, 6)] == [(1, 1, 1), (2, 2, 2)]
    for day, expected in ((7, (2, 2, 2)), (8, (2, 0, 2))):
        open_today(simulator, day)
        assert figures(simulator) == expected
    assert play(simulator, 8) == (3, 1, 2)


def test_the_rule_is_told_until_a_day_has_been_finished(simulator):
    for day, is_told in ((1, True), (2, False)):
        open_today(simulator, day)
        Player(simulator).press("ok")
        assert ("Find 2 circles" in shown(simulator)) == is_told
        Player(simulator).finish(Deal.answer)


def test_a_day_that_was_left_unfinished_gives_way_to_the_next(simulator):
    open_today(simulator, 1)
    Player(simulator).press("ok")
    Player(simulator).guess(game(simulator).deal.answer())
    assert "Day 2 5 boards" in open_today(simulator, 2)
    assert play(simulator, 2) == (1, 1, 1)


def test_an_attempt_that_runs_past_midnight_counts_for_its_own_day(simulator):
    open_today(simulator, 1, hour=23)
    Player(simulator).press("ok")
    simulator.device.now += timedelta(hours=2)
    Player(simulator).finish(Deal.answer)
    assert "Day 1 5 of 5" in shown(simulator) and "New boards are ready" in shown(simulator)
    assert play(simulator, 2) == (2, 2, 2)


def test_an_open_screen_follows_the_clock(simulator):
    play(simulator, 1)
    open_today(simulator, 1, hour=23)
    for minutes, expected in ((59, "Next in 0 h 1 min"), (1, "Day 2 5 boards")):
        simulator.device.now += timedelta(minutes=minutes)
        simulator.run(1100)
        assert expected in shown(simulator)


def test_a_date_that_goes_back_gives_no_second_try_but_a_wrong_clock_locks_nobody_out(simulator):
    play(simulator, 10)
    assert "Day 10 5 of 5" in (said := open_today(simulator, 9)) and "Next in 36 h" in said
    play(simulator, 3000)
    assert "Day 11 5 boards" in open_today(simulator, 11)


def test_it_leaves_a_paused_game_and_the_top_ten_alone(simulator):
    player = Player(simulator)
    player.start_solo()
    player.guess(game(simulator).deal.answer())
    before = stored(simulator)
    play(simulator, 1)
    after = stored(simulator)
    assert (after.games, after.scores, after.counts) == (before.games, [], before.counts)
    player.press("back")
    player.open("resume")
    assert (game(simulator).scores, simulator.screen_name) == ([10], "play.turn")


@pytest.mark.parametrize(
    "section", [b"short", bytes(15), bytes(17), bytes(14) + b"\xff\0\0", bytes(14) + b"\1\0\0" * 6]
)
def test_a_section_that_is_not_sound_counts_as_empty(simulator, section):
    stored(simulator).journal.save({DAYS: section})
    assert "Day 0 5 boards" in open_today(simulator, 0)


def test_a_device_with_buttons_and_a_calendar_offers_it_too():
    like = catalogue.device("pyportal-titano")
    simulator = start(replace(like, labels=("A", "B"), features=("calendar",)))
    assert play(simulator, 1) == (1, 1, 1) and "Share" not in shown(simulator)


@pytest.mark.parametrize("device", sampled(sorted(catalogue.devices(), reverse=True), always=2))
def test_a_device_with_no_calendar_gets_none_of_it(device):
    files = assembly.build(catalogue.device(device))
    assert not [path for path in files if "day" in path or "daily" in path]
    assert b"Tag %d" in words.build() and b"Tag %d" not in files["boards_data/exacto.words"]
    assert "today" not in start(device).menu.keys
