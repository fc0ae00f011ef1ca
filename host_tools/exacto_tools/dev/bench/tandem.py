"""The simulator and an emulated Pico, given the same presses, so that one can steer the other."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from exacto.devices import chips
from exacto.system.taps import CALM_MS
from exacto_tools.devices import keys
from exacto_tools.devices.storage import saves_in
from exacto_tools.emulator.pico import UID, Pico
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.simulator.machine import Drawing, Simulator

LOAD_MS = 2000  # from the first picture, for the code that is kept in memory to load
PRESS_MS = keys.TAP_MS + keys.RELEASE_MS
LONGEST_STEP_MS = 5000
LONGEST_STILL_MS = 1400  # inside an animation


class Tandem(Simulator):
    """Each press is followed by all that it sets off, so waits are ignored."""

    def __init__(
        self, pico: Pico, device: str, drive: Path, drawing: Drawing = Drawing.ON_DEMAND
    ) -> None:
        super().__init__(device, state=None, drawing=drawing)
        (self.drive / SETTINGS).write_bytes((drive / SETTINGS).read_bytes())
        self.nvm.data[: len(pico.nvm)] = pico.nvm
        self.device.uid = UID
        self.pico = pico
        self.visited: set[str] = set()
        self.heap_peak = 0

    def start(self) -> "Tandem":
        if not self.pico.run_until_drawn():
            raise RuntimeError("The game did not start:\n" + self.pico.serial_output())
        self.pico.run(LOAD_MS)
        its_saves = saves_in(bytearray(self.pico.nvm), chips.named("rp2"), UID)
        self.device.new_id = lambda: its_saves.journal.device_id  # which the staff menu shows
        self.power_on()
        if "touch" in self.info.features:
            self.leave_alone(CALM_MS)
        return self

    def play(self, steps: Iterable[keys.Step], shots: Path = Path()) -> None:
        for step in steps:
            if isinstance(step, keys.Hold | keys.Tap):
                before, began = self.screen_name, self.device.uptime
                super().play([step])
                self._settle(isinstance(step, keys.Tap))
                hold = (
                    step if isinstance(step, keys.Tap) else keys.as_pressed(step, self.info.labels)
                )
                self._follow(hold, before, self.device.uptime - began - (hold.ms - step.ms))

    def leave_alone(self, ms: int) -> None:
        self.run(ms)
        self.pico.run(ms)

    def run(self, ms: int) -> None:
        super().run(ms)
        self.visited.add(self.screen_name)

    def live_heap(self) -> int:
        """Asking resets the emulator's own record of the peak, so that is kept here."""
        heap = self.pico.heap()
        self.heap_peak = max(self.heap_peak, heap.peak or 0)
        return heap.live

    def differing_pixels(self) -> int:
        ours = np.asarray(self.picture())
        theirs = np.asarray(self.pico.picture())[: ours.shape[0], : ours.shape[1]]
        return int((ours != theirs).any(axis=2).sum())

    def _settle(self, for_a_tap: bool) -> None:
        while self.app.animation.running() or (
            self.drops_taps if for_a_tap else self.drops_presses
        ):
            self.run(10)

    def _follow(self, hold: keys.Hold | keys.Tap, before: str, lasts_ms: int) -> None:
        """Press it on the Pico too. `lasts_ms` is how long all that followed took the simulator."""
        self.pico.play([hold])
        self.pico.run_until_asleep(LONGEST_STEP_MS)
        if lasts_ms > PRESS_MS:
            self.pico.run(lasts_ms - PRESS_MS)
            self.pico.run_until_quiet(LONGEST_STILL_MS, limit_ms=60_000)
