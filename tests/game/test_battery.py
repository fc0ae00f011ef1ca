"""Dimming, sleep and the low-battery sign."""

import pytest
from looking import shown
from playing import CHIPS, at_first_turn, start, stored

from exacto.devices import NEXT


@pytest.mark.parametrize("device", CHIPS)
def test_on_battery_it_dims_then_saves_and_sleeps_despite_a_stuck_key(device):
    simulator = start(device, dim_after=30, sleep_after=60, brightness=80)
    simulator.step_ms = 20
    simulator.press("ok ok ok wait:90000")
    assert simulator.device.brightness == 80
    simulator.device.battery_powered = True
    simulator.device.set_key(NEXT, True)
    simulator.run(45_000)
    assert simulator.device.brightness == 10
    simulator.run(30_000)
    assert simulator.device.brightness == 0 and stored(simulator).games
    simulator.press("ok")  # only wakes it
    assert (simulator.device.brightness, simulator.screen.picker.first) == (80, None)


def test_a_low_battery_shows_in_place_of_the_round():
    simulator, _ = at_first_turn()
    assert "1/14" in shown(simulator)
    simulator.device.battery_is_low = True
    simulator.run(300)
    assert "1/14" not in shown(simulator) and not simulator.app.parts.ui.battery.hidden
