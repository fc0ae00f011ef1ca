"""What is in memory when. Each case has a Python of its own, as it unloads the firmware."""

import json
import subprocess
import sys

PROGRAM = """
import json, sys
from exacto_tools.dev import tour
from exacto_tools.simulator.machine import Drawing, Simulator

simulator = Simulator("pybadge", seed=1, drawing=Drawing.NONE)
simulator.device.heap_free, simulator.step_ms = int(sys.argv[1]), 20
tour.prepare(simulator)
stops = {}
for stop in tour.every_screen(simulator.power_on()):
    if table := simulator.app.parts.memory.table:
        assert type(table) is sys.modules["exacto.draw.table"].Table, "its code is loaded twice"
    stops[stop] = [name.removeprefix("exacto.") for name in sys.modules]
print(json.dumps(stops))
"""
A_MATCH = {"screens.play.handover", "screens.play.turn", "screens.play.reveal", "widgets.verdict"}
NOT_FOR_GUESTS = {"power_on", "storage.settings_file", "screens.staff.operator"}


def loaded_at_each_stop(bytes_free):
    """The whole tour must play, though a class that is loaded twice is not the same class."""
    command = [sys.executable, "-c", PROGRAM, str(bytes_free)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr == ""
    return {stop: set(names) for stop, names in json.loads(done.stdout).items()}


def test_a_matchs_code_stays_until_the_match_is_left():
    loaded = loaded_at_each_stop(100_000)
    assert loaded["turn-six"] >= A_MATCH and loaded["pause"] >= A_MATCH
    assert not loaded["turn-six"] & NOT_FOR_GUESTS
    assert not loaded["title-resume"] & A_MATCH


def test_the_smallest_heap_holds_one_screen_at_a_time():
    loaded = loaded_at_each_stop(0)
    assert loaded["turn-six"] & (A_MATCH | NOT_FOR_GUESTS) == {"screens.play.turn"}


def test_a_large_heap_lets_nothing_go():
    assert loaded_at_each_stop(2_000_000)["attract"] >= A_MATCH | NOT_FOR_GUESTS
