"""The simulator and an emulated Pico, given the same presses, so that one can steer the other."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from exacto_tools import keys
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.machine import Drawing, Simulator

LOAD_MS = 3000  # more than the Pico needs to load what play uses


class Frame(NamedTuple):
    work_ms: float  # from the end of the sleep before it to the start of the next
    end_us: float  # of its last pixel


class Press(NamedTuple):
    button: str
    before: str  # the screen's name
    after: str
    answered_ms: float  # until the last pixel of the first frame
    frames: list[Frame]


class Twin(Simulator):
    """Each press is followed by all that it sets off, so waits are ignored."""

    def __init__(
        self, pico: Pico, device: str, drive: Path, drawing: Drawing = Drawing.ON_DEMAND
    ) -> None:
        super().__init__(device, state=None, drawing=drawing)
        (self.drive / "settings.toml").write_bytes((drive / "settings.toml").read_bytes())
        self.pico = pico
        self.presses: list[Press] = []
        self.heap_peak = 0

    def start(self) -> "Twin":
        self.power_on()
        if not self.pico.run_until_drawn():
            raise RuntimeError("The game did not start:\n" + self.pico.serial_output())
        self.pico.run(LOAD_MS)
        return self

    def play(self, steps: Iterable[keys.Step], shots: Path = Path()) -> None:
        for step in steps:
            if isinstance(step, keys.Hold):
                before, began = self.app.place, self.device.uptime
                super().play([step])
                while self.app.animating():
                    self.run(10)
                answered, frames = self._press_pico(step.button, self.device.uptime - began)
                self.presses.append(Press(step.button, before, self.app.place, answered, frames))

    def live_heap(self) -> int:
        """Asking resets the emulator's own record of the peak, so that is kept here."""
        heap = self.pico.heap()
        self.heap_peak = max(self.heap_peak, heap.peak or 0)
        return heap.live

    def differing_pixels(self) -> int:
        ours = np.asarray(self.picture())
        theirs = np.asarray(self.pico.picture())[: ours.shape[0], : ours.shape[1]]
        return int((ours != theirs).any(axis=2).sum())

    def _press_pico(self, button: str, lasts_ms: int) -> tuple[float, list[Frame]]:
        pico = self.pico
        pico.run(len(self.presses) % 7 * 0.7)  # to meet the key scan at every phase
        pico.bursts()
        pico.set_button(button, True)
        began = now = pico.now_us
        frames: list[Frame] = []
        quiet_us = 60e3 if lasts_ms <= keys.TAP_MS + keys.RELEASE_MS else 900e3
        last, held = began + lasts_ms * 1000 + quiet_us / 2, True
        while now < max(last, (frames[-1].end_us if frames else began) + quiet_us):
            pico.run(1.1)  # past the loop's own sleep
            pico.run_until_asleep(5000)
            before, now = now, pico.now_us
            if bursts := pico.bursts():
                frames.append(Frame((now - before) / 1000 - 1, bursts[-1].end_us))
            if held and now - began > keys.TAP_MS * 1000:
                pico.set_button(button, held := False)
                last = max(last, now + keys.RELEASE_MS * 1000)
        return ((frames[0].end_us - began) / 1000 if frames else 0), frames
