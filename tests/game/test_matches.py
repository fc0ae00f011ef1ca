"""Whole games, through the buttons alone."""

import random
from itertools import cycle

import pytest
from looking import shown
from playing import at_first_turn, game, start, stored, table
from slow import sampled

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto_tools.devices import keys
from exacto_tools.devices.catalogue import devices
from exacto_tools.simulator.player import Player, by_eye, nearest_miss


@pytest.mark.parametrize(("players", "device"), list(zip(cycle(range(2, 7)), devices())))
def test_a_whole_match_then_a_rematch(players, device):
    simulator = start(device)
    player = Player(simulator)
    simulator.press("ok")
    for _ in range(players - 2):
        player.open("add")
    player.open("start")
    simulator.press("ok")
    player.finish(by_eye(1, strength=1))
    first = game(simulator)
    assert simulator.screen_name == "play.winner"
    assert (len(first.scores), sum(first.scores)) == (players, 14)
    assert first.guesses > 14
    simulator.press("ok")
    assert "Final scores" in shown(simulator)
    simulator.press("ok ok")
    assert simulator.screen_name == "play.turn"
    assert (game(simulator).round, game(simulator).scores) == (1, [0] * players)
    assert game(simulator).seed != first.seed


def test_three_presses_of_ok_reach_the_first_turn():
    simulator = start()
    simulator.press("ok ok ok")
    assert simulator.screen_name == "play.turn"


def test_first_to_n_at_a_chosen_level():
    simulator = start()
    player = Player(simulator)
    simulator.press("ok")
    for row in ("level", "level", "ending", "start"):
        player.open(row)
    simulator.press("ok")
    player.finish(Deal.answer)
    assert (game(simulator).level, sorted(game(simulator).scores)) == (2, [1, 2])
    assert "wins!" in shown(simulator) and "2 boards" in shown(simulator)


def test_the_cursor_follows_the_circles_down_the_board_and_back_undoes():
    simulator, _ = at_first_turn()
    rows = []
    for _ in range(8):
        picker = simulator.screen.picker
        rows.append(game(simulator).deal.circles[picker.colours[picker.at]][1])
        simulator.press("next")
    assert rows == sorted(rows)
    simulator.press("ok ok back")
    assert (simulator.screen_name, simulator.screen.picker.first) == ("play.turn", None)
    simulator.press("back")
    assert simulator.screen_name == "play.pause" and game(simulator).guesses == 0


def test_a_tried_pair_is_refused_on_screen():
    simulator, player = at_first_turn()
    pair = nearest_miss(game(simulator).deal)
    player.guess(pair)
    player.move_on()
    player.name(pair)
    assert "tried" in shown(simulator) and game(simulator).guesses == 1


def test_presses_in_a_reveal_are_not_the_next_players():
    simulator, player = at_first_turn()
    player.name(nearest_miss(game(simulator).deal))
    while not simulator.screen.done:
        simulator.press("next back")
    simulator.device.set_key(keys.BUTTONS.index("next"), True)
    simulator.press("wait:500")
    for down in (True, False):
        simulator.device.set_key(keys.BUTTONS.index("ok"), down)
    simulator.device.set_key(keys.BUTTONS.index("prev"), True)  # queued while the turn is drawn
    simulator.press("wait:200 " + "ok wait:200 " * 8)  # an impatient thumb
    simulator.press("wait:2000")
    picker = simulator.screen.picker
    assert (simulator.screen_name, picker.at, picker.first) == ("play.turn", 0, None)


def seat(simulator, *kinds):
    simulator.press("ok")
    for player, kind in enumerate(kinds):
        Player(simulator).seat(player, kind)
    simulator.press("ok")


def test_robots_play_a_match_by_themselves():
    simulator = start(first_to=2)
    seat(simulator, ROBOT, ROBOT + 2)
    Player(simulator).wait_until(lambda: simulator.screen_name == "play.winner", 300_000)
    assert (game(simulator).seats, max(game(simulator).scores)) == ([ROBOT, ROBOT + 2], 2)


def test_a_helped_player_is_given_one_circle_of_the_answer():
    simulator = start()
    seat(simulator, HELPED, HELPED)
    simulator.press("ok")
    assert game(simulator).seats == [HELPED, HELPED]
    answer = game(simulator).deal.answer()
    assert simulator.screen.picker.first in answer
    Player(simulator).guess(answer)
    assert "EXACTO!" in shown(simulator)


def test_a_solo_run_goes_into_the_top_ten_with_initials():
    simulator = start(scores=[("TOP", 500, 9), ("LOW", 10, 1)])
    player = Player(simulator)
    player.open("solo")
    simulator.press("ok wait:800")
    for _ in range(2):
        player.guess(game(simulator).deal.answer())
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    assert "25 points Place 2" in shown(simulator)
    simulator.press("ok")
    player.type("Z")
    simulator.press("back")
    player.type("JO-")
    simulator.press("ok")
    assert table(stored(simulator)) == [("TOP", 500, 9), ("JO-", 25, 2), ("LOW", 10, 1)]
    simulator.press("ok")
    assert "2 of 5 right" in shown(simulator)


def test_the_how_to_shows_a_miss_and_a_fit_and_saves_nothing():
    simulator, seen = start(), set()
    Player(simulator).open("how_to")
    while simulator.app.animation.running():
        simulator.run(200)
        seen |= {words for words in ("mm too", "EXACTO!") if words in shown(simulator)}
    assert len(seen) == 2 and stored(simulator).journal.save_number == 1


def test_cues_sound_and_light_and_mute_lasts():
    def heard_and_seen(simulator):
        player, cues = Player(simulator), set()
        player.open("play")
        simulator.press("ok ok")
        player.name(game(simulator).deal.answer())
        for _ in range(200):
            simulator.run(20)
            cues.add((bool(simulator.device.hertz), simulator.device.rgb))
        assert (simulator.device.hertz, simulator.device.rgb) == (0, 0)
        return any(sound for sound, _ in cues), any(light for _, light in cues)

    assert heard_and_seen(start()) == (True, True)
    simulator = start()
    Player(simulator).open("sound")
    assert heard_and_seen(simulator.power_on()) == (False, True)


@pytest.mark.parametrize("seed", sampled(range(10), always=5))
def test_mashing_never_crashes_or_gets_stuck(seed):
    dice = random.Random(seed)
    simulator = start(
        list(devices())[seed % 5], seed, first_to=1 + seed % 3, scores=[("AAA", 5, 1)] * 6
    )
    simulator.step_ms, screens = 20, set()
    for _ in range(1200):
        button = dice.choices(keys.BUTTONS, (1, 3, 6, 1 + seed % 2, 1, 1, 0.5, 0.5))[0]
        hold, wait = dice.choice((20, 60, 700)), dice.choice((0, 0, 100, 900))
        simulator.play([keys.Hold(button, hold), keys.Wait(wait)])
        screens.add(simulator.screen_name)
    assert stored(simulator).counts["crashes"] == 0
    assert len(screens) >= 7
    for _ in range(150):  # back, or failing that OK, always leads out
        if simulator.screen_name == "menus.title":
            return
        simulator.press("back wait:500")
        if simulator.screen_name == "play.pause":
            Player(simulator).open("quit")
        elif simulator.screen_name in (
            "play.reveal",
            "play.showdown",
            "play.winner",
            "play.run_over",
        ):
            simulator.press("ok")
    pytest.fail(f"stuck on {simulator.screen_name}")


@pytest.mark.parametrize("seeded_by", ["setting", "option"])
def test_a_demonstration_takes_neither_a_games_boards_nor_its_seed(seeded_by):
    simulator = start(seed=2026)
    if seeded_by == "setting":
        simulator.write_settings(seed=2026)
    Player(simulator.power_on()).open("how_to")
    assert simulator.screen.game.file.path.endswith(".demo")
    simulator.press("back ok ok")
    assert game(simulator).seed == 2026 and game(simulator).file.path.endswith(".deck")
