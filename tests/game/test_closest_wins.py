"""Closest wins, through the buttons."""

import re

import pytest
from looking import shown
from playing import CHIPS, game, start, stored

from exacto.rules.closest import Closest
from exacto.rules.deal import Deal
from exacto.rules.match import Match
from exacto.rules.setup import HELPED, ROBOT
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss


def begin(simulator, *kinds):
    player = Player(simulator)
    simulator.press("ok")
    for seat, kind in enumerate(kinds):
        player.seat(seat, kind)
    for key in ("mode", "start"):
        player.open(key)
    return player


def test_a_whole_game_then_a_rematch_and_then_the_rulebooks_game():
    simulator = start(players=3, first_to=4)
    player = begin(simulator, HELPED)
    simulator.press("ok")
    player.finish(by_eye(1, strength=1))
    assert (simulator.screen_name, max(game(simulator).scores)) == ("play.winner", 4)
    simulator.press("ok ok")
    assert (type(game(simulator)), game(simulator).guesses) == (Closest, 0)
    simulator.press("back")
    for key in ("quit", "play", "start", "mode", "start"):
        player.open(key)
    assert type(game(simulator)) is Match and len(stored(simulator).games) == 1


def test_the_next_player_sees_the_same_whatever_was_guessed():
    seen = []
    for choose in (Deal.answer, farthest_miss):
        simulator = start("pybadge", drawing=Drawing.ON_DEMAND, players=3)
        player = begin(simulator)
        simulator.press("ok")
        player.name(choose(game(simulator).deal))
        pictures = []
        for keys in ("wait:500", "ok", "ok", "back back next ok", "next"):
            simulator.press(keys)
            pictures.append(simulator.picture())
        seen.append(pictures)
    assert seen[0] == seen[1] and simulator.screen_name == "play.your_eye"


def test_the_guesses_are_opened_worst_first_and_the_right_pair_last():
    simulator = start(players=3)
    player = begin(simulator)
    simulator.press("ok")
    deal = game(simulator).deal
    middling = sorted(deal.untried(), key=lambda pair: abs(deal.error(*pair)))[14]
    for pair in (nearest_miss(deal), farthest_miss(deal)):
        player.guess(pair)
        player.move_on()
    player.name(middling)
    opened = {}
    while not simulator.screen.done:
        simulator.run(100)
        opened |= dict.fromkeys(map(float, re.findall(r"([\d.]+) mm too", shown(simulator))))
    misses = (farthest_miss(deal), middling, nearest_miss(deal))
    assert list(opened) == [abs(deal.error(*pair)) / 10 for pair in misses]
    assert "This pair fits" in shown(simulator)


def test_robots_play_it_by_themselves_and_show_no_pick():
    simulator = start(first_to=2)
    begin(simulator, ROBOT, ROBOT + 2)
    for _ in range(2000):
        if simulator.screen_name == "play.turn" and simulator.screen.has_begun:
            assert (simulator.screen.picker.at, simulator.screen.picker.first) == (0, None)
        simulator.run(50)
    assert (simulator.screen_name, max(game(simulator).scores)) == ("play.winner", 2)


@pytest.mark.parametrize("device", CHIPS)
def test_a_secret_guess_outlives_the_power(device):
    simulator = start(device)
    player = begin(simulator)
    simulator.press("ok")
    first = game(simulator).turn
    player.guess(game(simulator).deal.answer())
    simulator.press("back")
    simulator.power_on().press("ok ok")
    player.guess(nearest_miss(game(simulator).deal))
    assert game(simulator).scores[first] == sum(game(simulator).scores) == 1
