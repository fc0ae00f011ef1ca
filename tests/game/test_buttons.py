import pytest

from exacto.devices import NEXT, OK, PREV
from exacto.system.buttons import Buttons
from exacto_tools.simulator.machine import Simulator

WRAP = 65_000  # ms after power-on


def presses(changes, until, begin=0):
    """`changes` maps a time to (key, down)."""
    device = Simulator("pybadge").device
    buttons, made = Buttons(device), []
    for ms in range(until):
        device.uptime = begin + ms
        if ms in changes:
            device.set_key(*changes[ms])
        if (button := buttons.next(device.ticks())) is not None:
            made.append((ms, button))
    return made


@pytest.mark.parametrize("begin", [0, WRAP - 7, WRAP - 105])
def test_bounce_on_press_and_release_is_one_press(begin):
    edges = {ms: (OK, at % 2 == 0) for at, ms in enumerate((0, 5, 10, 100, 105, 110, 200, 260))}
    assert presses(edges, 900, begin) == [(0, OK), (200, OK)]


@pytest.mark.parametrize("begin", [0, WRAP - 450])
def test_next_repeats_while_held_even_after_a_bounce(begin):
    edges = {0: (NEXT, True), 5: (NEXT, False), 10: (NEXT, True), 800: (NEXT, False)}
    assert [ms for ms, _ in presses(edges, 2000, begin)] == [0, 410, 560, 710]


def test_ok_does_not_repeat():
    assert presses({0: (OK, True)}, 2000) == [(0, OK)]


def test_a_stuck_key_stops_repeating_and_blocks_no_other():
    made = presses({0: (NEXT, True), 15_000: (PREV, True), 15_050: (PREV, False)}, 20_000)
    assert [press for press in made if press[0] > 10_000] == [(15_000, PREV)]
