"""Red, green and blue LEDs on PWM pins."""

import pwmio
from microcontroller import Pin

_HERTZ = 50000  # the backlight's; pins that share its PWM slice must match it
_DIM = 6


class RgbLed:
    def __init__(self, pins: "tuple[Pin, ...]", on_when_low: bool) -> None:
        """`pins` are red, green and blue, for one LED after another."""
        self._off = 65535 if on_when_low else 0
        self._pwms = [pwmio.PWMOut(pin, duty_cycle=self._off, frequency=_HERTZ) for pin in pins]

    def show(self, rgb: int) -> None:
        for index, pwm in enumerate(self._pwms):
            level = rgb >> 16 - 8 * (index % 3) & 255
            # Squared, or mixed colours wash out to white.
            pwm.duty_cycle = self._off ^ level * level // _DIM
