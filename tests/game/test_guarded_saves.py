"""A kiosk on a chip where every save erases everything: guests must not be able to time one."""

import random

import pytest
from playing import FULL_TABLE, game, kiosk, leave_alone, start, stored, unlock

from exacto_tools.simulator.player import Player, nearest_miss

HOUR = 3600


def guarded(**settings):
    simulator, player = kiosk("pybadge", **{"scores": FULL_TABLE} | settings)
    simulator.nvm.erases = 0
    return simulator, player


@pytest.mark.parametrize("item", ["play", "solo"])
def test_starting_pausing_quitting_and_sleeping_never_erase(item):
    simulator, player = guarded(sleep_after=30)
    simulator.device.battery_powered = True
    for _ in range(3):
        Player(simulator.power_on()).open(item)
        simulator.press("ok ok")
        player.guess(game(simulator).deal.answer())
        player.move_on()
        simulator.press("back")
        leave_alone(simulator, 40)
        assert simulator.device.brightness == 0
        simulator.press("ok")
        player.open("quit")
    assert simulator.nvm.erases == 0


def test_a_run_that_has_earned_its_place_is_entered_once_however_often_it_is_paused():
    simulator, player = guarded(scores=[])
    player.start_solo()
    for points, boards in ((10, 1), (25, 2)):
        player.guess(game(simulator).deal.answer())
        player.move_on()
        simulator.press("back back back back ok")
        assert (stored(simulator).scores, simulator.nvm.erases) == (
            [("---", points, boards)],
            boards,
        )
    player.finish(nearest_miss)
    assert stored(simulator).scores == [("---", 25, 2)]


def test_a_run_stored_before_it_became_a_kiosk_is_entered_and_a_match_is_kept():
    simulator = start("pybadge")
    player = Player(simulator)
    for item in ("play", "solo"):
        player.open(item)
        simulator.press("ok ok")
        player.guess(game(simulator).deal.answer())
        player.move_on()
        simulator.press("back prev ok")
    simulator.write_settings(kiosk=1)
    erases = simulator.power_on().nvm.erases
    assert stored(simulator).scores == [("---", 10, 1)]
    simulator.power_on().press("ok ok")
    assert (len(game(simulator).seats), game(simulator).round) == (2, 2)
    assert simulator.nvm.erases == erases


def minutes_to_the_first_save(presses, battery_low=False):
    simulator, _ = guarded()
    simulator.device.battery_is_low = battery_low
    simulator.press(presses)
    simulator.step_ms = 300_000
    while not simulator.nvm.erases and simulator.device.uptime < 9 * HOUR * 1000:
        simulator.run(300_000)
    return simulator.device.uptime // 300_000 * 5 if stored(simulator).counts["matches"] else None


def test_the_counts_are_saved_at_a_moment_that_chance_sets_and_presses_do_not():
    moments = {}
    for seed in range(4):
        for presses in ("ok ok", "ok ok back prev ok next ok next ok ok back"):
            random.seed(seed)
            moments.setdefault(seed, set()).add(minutes_to_the_first_save(presses))
    assert all(len(of_seed) == 1 for of_seed in moments.values())
    every = set().union(*moments.values())
    assert len(every) == 4 and all(60 <= minutes <= 490 for minutes in every)


def test_a_low_battery_is_not_trusted_with_an_erase():
    assert minutes_to_the_first_save("ok ok", battery_low=True) is None


def test_dips_in_power_are_counted_with_the_next_save():
    simulator, _ = guarded()
    simulator.device.dips_held = 2
    assert simulator.power_on().nvm.erases == 0
    unlock(simulator)
    assert stored(simulator).counts["brownouts"] == 2
