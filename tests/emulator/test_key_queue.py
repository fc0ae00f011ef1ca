"""keypad fills its queue from an interrupt, which may come while the firmware is reading it."""

import re

from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.payload import assembly

DEVICE = "pico-lcd13"
BUTTONS = ("up", "down", "left", "right", "prev", "next", "back")
PRESSES = 500
# It scans at every tick, and reads in long bursts, so that the two often meet.
COUNT_EVENTS = """
import time
from exacto import devices
from exacto.devices import real

real.SCAN = 0
device = devices.installed().create()
print("ready")
count, last = 0, time.monotonic()
while time.monotonic() < last + 0.5:
    time.sleep(0.01)
    while device.next_key():
        count, last = count + 1, time.monotonic()
print(count, "events")
"""


def test_no_event_stays_behind_in_the_queue(uf2, tmp_path):
    assembly.write_tree(
        tmp_path, catalogue.device(DEVICE), callers={"code.py": COUNT_EVENTS.encode()}
    )
    (tmp_path / "code.py").write_text(COUNT_EVENTS)
    with Pico(uf2, tmp_path, DEVICE) as pico:
        assert pico.run_until_printed("ready")
        for down in (True, False) * PRESSES:
            for button in BUTTONS:
                pico.set_button(button, down)
                pico.run(0.47)
        assert pico.run_until_printed(" events")
        counted = re.search(r"(\d+) events", pico.serial_output())[1]
    assert int(counted) == 2 * PRESSES * len(BUTTONS)
