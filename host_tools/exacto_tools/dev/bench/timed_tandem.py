"""A tandem that times how the Pico answers each press."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from exacto.system.flow import REST_MS
from exacto_tools.dev.bench.tandem import LONGEST_STEP_MS, LONGEST_STILL_MS, PRESS_MS, Tandem
from exacto_tools.devices import keys

RULE = "play.turn with its rule"  # whose first press changes the bottom bar
# The loop's own sleep of 1 ms is sometimes skipped, and two frames would then pass for one.
SLEEP_MS = 2
PROGRAM = f"""
import time
from exacto.devices.real import RealDevice
from exacto.start import main

RealDevice.rest = lambda _: time.sleep({SLEEP_MS / 1000})
main()
""".encode()


class Frame(NamedTuple):
    start_us: float  # the end of the sleep before it
    end_us: float  # of its last pixel


class Press(NamedTuple):
    button: str
    before: str  # the screen's name
    after: str
    first_pixel_ms: float
    answered_ms: float  # until the last pixel of the first frame
    frames: list[Frame]

    @property
    def is_animation(self) -> bool:
        """Whether its first frame only begins a movement."""
        frames = self.frames
        return len(frames) > 1 and frames[1].start_us - frames[0].end_us < REST_MS * 1000


class TimedTandem(Tandem):
    presses: list[Press]

    def start(self) -> "TimedTandem":
        self.presses = []
        super().start()
        return self

    def play(self, steps: Iterable[keys.Step], shots: Path = Path()) -> None:
        for step in steps:
            self._shows_rule = getattr(self.screen, "shows_rule", False)
            super().play([step])

    def _follow(self, hold: keys.Hold | keys.Tap, before: str, lasts_ms: int) -> None:
        assert isinstance(hold, keys.Hold)  # only buttons are timed
        before = RULE if self._shows_rule else before
        timing = self._press_pico(hold.button, lasts_ms)
        self.presses.append(Press(hold.button, before, self.screen_name, *timing))

    def _press_pico(self, button: str, lasts_ms: int) -> tuple[float, float, list[Frame]]:
        pico = self.pico
        pico.run(len(self.presses) % 7 * 0.7)  # to meet the key scan at every phase
        pico.bursts()
        pico.set_button(button, True)
        began = now = pico.now_us
        frames: list[Frame] = []
        first_pixel = began
        quiet_us = 1000 * (keys.TAP_MS if lasts_ms <= PRESS_MS else LONGEST_STILL_MS)
        last, held = began + lasts_ms * 1000 + quiet_us / 2, True
        while now < max(last, (frames[-1].end_us if frames else began) + quiet_us):
            pico.run(SLEEP_MS + 0.1)  # past the loop's own sleep
            pico.run_until_asleep(LONGEST_STEP_MS)
            before, now = now, pico.now_us
            if bursts := pico.bursts():
                first_pixel = first_pixel if frames else bursts[0].start_us
                frames.append(Frame(before + SLEEP_MS * 1000, bursts[-1].end_us))
            if held and now - began > keys.TAP_MS * 1000:
                pico.set_button(button, held := False)
                last = max(last, now + keys.RELEASE_MS * 1000)
        last_pixel = frames[0].end_us if frames else began
        return (first_pixel - began) / 1000, (last_pixel - began) / 1000, frames
