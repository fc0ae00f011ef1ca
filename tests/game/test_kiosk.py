"""A kiosk that is left alone: the attract loop, and games that guests walk away from."""

import pytest
from looking import shown
from playing import CHIPS, SCORES, game, kiosk, leave_alone, start, stored, table


def test_the_attract_loop_goes_round_silently_and_saves_nothing():
    simulator, _ = kiosk()
    visited, writes = ["menus.title"], simulator.nvm.writes
    while visited.count("menus.how_to") < 2:
        simulator.run(100)
        assert simulator.device.hertz == 0
        if simulator.screen_name not in (visited[-1], "play.handover", "play.turn"):
            visited.append(simulator.screen_name)
    acts = [name.split(".")[1] for name in visited]
    assert acts == ["title", "how_to", "reveal", "winner", "top_ten", "title", "how_to"]
    assert simulator.nvm.writes == writes


@pytest.mark.parametrize("button", ["prev", "next", "ok", "back"])
def test_any_button_ends_the_attract_loop(button):
    simulator, player = kiosk(demo_after=5)
    player.wait_until(lambda: simulator.screen_name == "play.reveal")
    simulator.press(button + " ok ok ok")
    assert simulator.screen_name == "play.turn" and game(simulator).seats == [0, 0]


def test_at_home_a_match_waits_for_ever():
    simulator = start(warn_after=15, demo_after=5)
    simulator.step_ms = 50
    simulator.press("wait:20000 ok ok ok wait:100000")
    assert simulator.screen_name == "play.turn"


@pytest.mark.parametrize("device", CHIPS)
@pytest.mark.parametrize("way_out", ["wait:32000", "back wait:32000", "back prev ok wait:40000"])
def test_an_abandoned_match_warns_and_can_be_resumed_until_the_next_starts(device, way_out):
    simulator, player = kiosk(device, warn_after=15)
    simulator.press("ok ok ok wait:16000")
    assert "Still playing?" in shown(simulator)
    first = game(simulator)
    simulator.press("next wait:500 ok")
    assert (simulator.screen_name, game(simulator)) == ("play.turn", first)
    simulator.press(way_out)
    assert simulator.app.parts.attract.running
    simulator.press("ok")
    player.open("resume")
    assert game(simulator).seed == first.seed

    simulator.press("wait:32000 ok ok ok ok ok")  # new guests, who only ever press OK
    assert simulator.screen_name == "play.turn" and game(simulator).seed != first.seed
    assert (len(simulator.session.waiting), simulator.app.parts.saves.counts["abandoned"]) == (1, 1)


def test_an_abandoned_run_keeps_its_score():
    simulator, player = kiosk(warn_after=15)
    player.start_solo()
    player.guess(game(simulator).deal.answer())
    simulator.press("wait:33000")
    assert table(stored(simulator)) == [*SCORES, ("---", 10, 1)]


def test_guests_are_offered_no_setting():
    simulator, _ = kiosk()
    assert "sound" not in simulator.menu.keys
    simulator.press("ok ok back")
    assert simulator.screen.keys == ["resume", "standings", "how_to", "quit"]


def test_a_kiosk_that_falls_asleep_in_a_run_does_not_hand_it_to_the_next_guest():
    simulator, player = kiosk(sleep_after=30)
    simulator.device.battery_powered = True
    player.start_solo()
    player.guess(game(simulator).deal.answer())
    leave_alone(simulator, 3600)
    assert simulator.device.brightness == 0
    simulator.press("ok ok")
    assert simulator.menu.keys[0] == "play"
    assert table(stored(simulator)) == [*SCORES, ("---", 10, 1)]
