"""Crashes and hangs: each is counted, and none makes the device restart for ever."""

import subprocess
import sys

import pytest
from looking import shown
from playing import kiosk, start, stored

from exacto_tools.simulator.storage import File, Nvm


def break_the_display(simulator, times):
    refresh, left = simulator.device.display.refresh, [times]

    def failing():
        if left[0] and simulator.firmware.app:
            left[0] -= 1
            raise OSError("bus fault")
        return refresh()

    simulator.device.display.refresh = failing


def test_a_crash_is_counted_and_restarts_into_the_game():
    simulator, _ = kiosk()
    simulator.press("ok ok ok")
    break_the_display(simulator, 1)
    simulator.run(500)
    assert (simulator.resets, stored(simulator).counts["crashes"]) == (1, 1)
    assert "Resume" in shown(simulator)
    simulator.step_ms = 250
    simulator.run(700_000)
    assert stored(simulator).faults_in_a_row == 0


def test_a_lasting_fault_does_not_loop_or_wear_the_flash():
    simulator, _ = kiosk()
    break_the_display(simulator, 1000)
    simulator.run(60_000)
    writes = simulator.nvm.writes
    assert simulator.firmware.halted and simulator.resets == 3
    simulator.step_ms = 500
    simulator.run(3_600_000)
    assert (simulator.resets, simulator.nvm.writes) == (9, writes)


def test_a_fault_that_cannot_be_counted_does_not_loop(monkeypatch):
    def refuse(*_):
        raise RuntimeError("Unable to write to nvm")

    for write in (refuse, lambda *_: None):
        simulator, _ = kiosk()
        for flash in (Nvm, File):
            monkeypatch.setattr(flash, "__setitem__", write)
        break_the_display(simulator, 1000)
        simulator.run(60_000)
        assert simulator.firmware.halted and simulator.resets == 0
        monkeypatch.undo()


def test_a_kiosk_with_a_newer_releases_saves_does_not_loop():
    simulator, _ = kiosk()
    simulator.nvm.data[:6] = b"EXSV\x09\xf6"
    assert "USB stays open" in shown(simulator.power_on())
    break_the_display(simulator, 1000)
    simulator.run(60_000)
    assert simulator.firmware.halted and simulator.resets == 0


def test_at_home_a_crash_is_shown_until_a_press():
    simulator = start()
    break_the_display(simulator, 1)
    simulator.run(5000)
    assert simulator.firmware.halted
    simulator.press("ok")
    assert simulator.screen_name == "menus.title"


def test_hangs_are_counted_and_do_not_loop():
    simulator, _ = kiosk()
    assert simulator.device.watching
    halted = [bool(simulator.power_on(by_watchdog=True).firmware.halted) for _ in range(4)]
    assert (halted, stored(simulator).counts["hangs"]) == ([False, False, False, True], 3)


WITHOUT_A_MODULE = """
import sys
from exacto_tools.simulator.machine import Simulator

simulator = Simulator("pybadge")
for name in [name for name in sys.modules if name.startswith("exacto.draw")]:
    del sys.modules[name]
sys.modules[sys.argv[1]] = None
from exacto.screens import halted

bare_line = halted.bare_line
halted.bare_line = lambda line: print(line, end=" ") or bare_line(line)
simulator.power_on()
"""


@pytest.mark.parametrize("module", ["vectorio", "bitmaptools"])
def test_a_module_that_circuitpython_lacks_is_named_on_the_screen(module):
    command = [sys.executable, "-c", WITHOUT_A_MODULE, module]
    on_screen = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert (
        f"This CircuitPython lacks {module}." in on_screen and "install it again" not in on_screen
    )
