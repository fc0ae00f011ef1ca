"""The clock wraps after six days, so a moment over three days ago seems to lie in the future."""

import pytest
from playing import PIN, kiosk, start

from exacto.screens.pin_lock import PinLock
from exacto.system import cues
from exacto.system.flow import Animation

DAY_MS = 24 * 3600 * 1000
each_gap = pytest.mark.parametrize("days", [1, 4, 7])


@each_gap
@pytest.mark.parametrize("device", ["picosystem", "clue"])
def test_a_press_is_no_bounce_of_the_last(device, days):
    simulator = start(device, dim_after=0, sleep_after=0)
    simulator.press("next")
    simulator.device.uptime += days * DAY_MS
    simulator.press("wait:100 next")
    assert simulator.menu.at == 2


@each_gap
def test_an_animation_goes_on(days):
    animation = Animation()
    animation.start(iter([30]))
    animation.step(0)
    animation.step(days * DAY_MS)
    assert not animation.running()


@each_gap
def test_a_cue_sounds(days):
    simulator = start()
    simulator.press("next wait:500")
    simulator.device.uptime += days * DAY_MS
    simulator.app.parts.ui.cues.play(cues.HIT)
    simulator.app.parts.ui.cues.step(simulator.device.ticks())
    assert simulator.device.hertz


@each_gap
def test_the_wait_after_a_wrong_pin_is_over(days):
    simulator, _ = kiosk()
    lock = PinLock(simulator.app.parts)
    for _ in range(3):
        lock.accepts(PIN[::-1])
    assert lock.seconds_left()
    simulator.device.uptime += days * DAY_MS
    assert not lock.seconds_left()
