"""The game by taps alone, on real CircuitPython and a noisy panel, against the simulator."""

import numpy as np
import pytest
from emulator.tandems import compare_a_whole_match, tandems
from playing import game, stored_on

from exacto.system.taps import LONG_TOUCH_MS
from exacto_tools.dev.bench.heap import HEAP_BYTES, TOUCH_PICO
from exacto_tools.devices.keys import Tap, Wait
from exacto_tools.simulator.player import Player

# In all that the build has, and in what an official one leaves.
in_either_heap = pytest.mark.parametrize("limit", [None, HEAP_BYTES["rp2"]])


@in_either_heap
def test_a_whole_match_looks_the_same_after_every_tap(uf2, limit):
    compare_a_whole_match(uf2, TOUCH_PICO, heap_limit=limit)


def cross_in(picture):
    """The middle of all that is gold, which must be no more than a cross."""
    rows, columns = np.nonzero((abs(np.asarray(picture, int) - (255, 207, 49)) < 8).all(axis=2))
    assert np.ptp(rows) == np.ptp(columns) < 40
    return round(columns.mean()), round(rows.mean())


@in_either_heap
def test_a_drifted_panel_is_calibrated_by_touch_and_stays_so_after_a_power_cut(uf2, limit):
    with tandems(uf2, TOUCH_PICO, "EXACTO_SEED = 1\n", heap_limit=limit) as (tandem, pico):
        player = Player(tandem)
        pico.set_drift(offset=(80, -15), gain=(0.8, 0.7))
        with pytest.raises(AssertionError) as differs:
            player.open("solo")
        assert "Traceback" not in differs.value.args[0], "only the tap should have gone wrong"

        pico.power_cycle()
        tandem.start()
        pico.play([Tap(160, 120, LONG_TOUCH_MS + 500), Wait(1000)])
        for _ in range(4):
            pico.play([Tap(*cross_in(pico.picture())), Wait(1500)])
        assert stored_on(pico).calibration, pico.serial_output()

        # The simulator has neither the drift nor the calibration, so the two must cancel out.
        pico.power_cycle()
        tandem.start()
        player.start_solo()
        player.guess(game(tandem).deal.answer())
        assert tandem.screen_name == "play.reveal" and tandem.differing_pixels() == 0
