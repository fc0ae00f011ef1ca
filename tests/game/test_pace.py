"""A turn takes no press that only dismisses a screen, and the boards stay where they are."""

import pytest
from looking import pictured, shown
from playing import as_regulars, at_first_turn, each_size, game, start

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto_tools.dev.bench import pace
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, nearest_miss

RULE = "Find 2 circles spaced like the holes"


def set_up(simulator, *keys, **seats):
    """And start. A seat is given as seat0=HELPED."""
    player = Player(simulator)
    player.open("play")
    for name, kind in seats.items():
        player.seat(int(name[-1]), kind)
    for key in (*keys, "start"):
        player.open(key)
    return player


@pytest.mark.parametrize("choose", [Deal.answer, nearest_miss])
def test_a_result_shows_who_is_next_and_one_press_begins_their_turn(choose):
    simulator, player = at_first_turn(drawing=Drawing.ON_DEMAND, players=3)
    following = (game(simulator).turn + 1) % 3
    player.guess(choose(game(simulator).deal))
    faces = [name for name, _ in pictured(simulator) if name.startswith("middle_face")]
    assert "Next" in shown(simulator) and faces == [f"middle_face{following}"]
    simulator.press("ok next")
    assert (simulator.screen_name, game(simulator).turn) == ("play.turn", following)
    assert simulator.screen.picker.at == 1, "the cursor does not wait for the boards"


def test_solo_has_no_hand_over_and_its_result_names_the_next_board():
    simulator = start()
    player = Player(simulator)
    player.open("solo")
    simulator.press("ok")
    assert simulator.screen_name == "play.turn"
    player.guess(game(simulator).deal.answer())
    assert "Board 2 Easy" in shown(simulator)
    simulator.press("ok")
    assert simulator.screen_name == "play.turn"


@pytest.mark.parametrize("device", ["pybadge", "pico-display2"])
def test_a_robots_turn_lasts_four_seconds_at_most_on_the_simulated_clock(device):
    turns = pace.robots_turns(device, seed=1)
    assert len(turns) > 13 and max(turns) <= 4000


def test_ok_hurries_a_robot_and_its_result_waits_for_the_person_who_is_next():
    simulator = start(seed=2)
    player = set_up(simulator, seat0=ROBOT)
    if game(simulator).turn == 1:
        player.move_on()
        player.guess(nearest_miss(game(simulator).deal))
    simulator.press("ok wait:500")
    guesses = game(simulator).guesses
    simulator.press("ok ok wait:500")
    assert game(simulator).guesses == guesses + 1 and simulator.screen.done
    simulator.run(10_000)
    assert simulator.screen_name == "play.reveal"


def test_closest_wins_passes_on_by_itself_but_a_helped_players_circle_waits_for_a_press():
    simulator = start(players=3)
    player, waited_for = set_up(simulator, "mode", seat1=HELPED), []
    player.move_on()
    for _ in range(6):
        player.guess(game(simulator).deal.answer())
        simulator.press("ok wait:3000" if simulator.screen_name == "play.showdown" else "wait:3000")
        if simulator.screen_name == "play.handover":
            waited_for.append(game(simulator).turn)
            simulator.press("ok")
        assert simulator.screen_name == "play.turn"
    assert waited_for == [1, 1]


def test_in_closest_wins_the_cursor_steps_on_but_a_double_press_names_nothing():
    simulator = start()
    set_up(simulator, "mode").move_on()
    simulator.press("prev ok ok")
    assert (simulator.screen.picker.at, game(simulator).guesses) == (6, 0)
    simulator.press("wait:500 ok")
    assert game(simulator).guesses == 1


@each_size
def test_a_first_turn_says_the_rule_in_words_and_a_picture_and_only_in_the_bars(device):
    newcomer, regular = (start(device, drawing=Drawing.ON_DEMAND) for _ in range(2))
    for simulator in (newcomer, as_regulars(regular)):
        simulator.press("ok ok ok")
    assert RULE in shown(newcomer) and "rule" in dict(pictured(newcomer))
    assert "circles" not in shown(regular)
    metrics = newcomer.app.parts.ui.metrics
    boards = (0, metrics.bar, metrics.width, metrics.bottom_bar)
    assert newcomer.picture().crop(boards) == regular.picture().crop(boards)
    newcomer.press("next")
    assert newcomer.screen.picker.at == 1, "it costs no press"
    assert "Find 2 circles" in shown(newcomer) and "spaced" not in shown(newcomer)


def test_each_player_is_told_the_rule_once_and_no_longer_once_they_have_finished_a_game():
    simulator, told = start(players=3, first_to=2), []
    player = set_up(simulator)
    for _ in range(2):
        player.move_on()
        while simulator.screen_name == "play.turn":
            told.append(RULE in shown(simulator))
            player.guess(game(simulator).deal.answer())
            player.move_on()
        simulator.press("ok ok")
    assert told == [True] * 3 + [False] * 5


@pytest.mark.parametrize("keys", ["ok", "back", "ok|back", "ok back|back"])
def test_between_hand_over_turn_and_pause_neither_board_is_painted_again(keys):
    simulator = as_regulars(start("pico-display2", drawing=Drawing.LIVE))
    before, _, last = keys.rpartition("|")
    simulator.press(f"ok ok wait:600 {before}")
    table, screen = simulator.app.parts.table(), simulator.screen_name
    scratches = ([table.top + table.board[1] - 4] * 2, [table.front_x + 70, table.back_x + 4])
    simulator.device.panel.pixels[scratches] = 1234
    simulator.press(last)
    assert simulator.screen_name != screen
    assert list(simulator.device.panel.pixels[scratches]) == [1234] * 2
