"""Tones from a DAC and an amplifier."""

import array
import math

import audiocore
import audioio
import digitalio
from microcontroller import Pin

_STEPS = 16  # samples in one cycle
_MIDDLE = 32768


class Speaker:
    def __init__(self, output: Pin, enable: Pin) -> None:
        self._amplifier = digitalio.DigitalInOut(enable)
        self._amplifier.switch_to_output(False)
        self._dac = audioio.AudioOut(output)
        self._wave = array.array("H", [_MIDDLE] * _STEPS)
        self.sample = audiocore.RawSample(self._wave)
        self.volume = 0

    def tone(self, hertz: int, volume: int) -> None:
        self._dac.stop()
        sounding = hertz > 0 and volume > 0
        self._amplifier.value = sounding  # left on, it hisses and drains the battery
        if not sounding:
            return
        if volume != self.volume:
            self.volume = volume
            swing = 3 * volume * volume  # squared, so that the steps sound even
            for step in range(_STEPS):
                self._wave[step] = _MIDDLE + int(swing * math.sin(2 * math.pi * step / _STEPS))
        self.sample.sample_rate = hertz * _STEPS
        self._dac.play(self.sample, loop=True)
