"""Red, green and blue LEDs on PWM pins."""

import pwmio
from microcontroller import Pin

_HERTZ = 50000  # the backlight's; pins that share its PWM slice must match it
_DIM = 6
_FULL_DUTY = 65535


class RgbLed:
    def __init__(self, pins: "tuple[Pin, ...]", on_when_low: bool) -> None:
        """`pins` are red, green and blue, for one LED after another."""
        self.on_when_low = on_when_low
        off = _FULL_DUTY if on_when_low else 0
        self._pwms = [pwmio.PWMOut(pin, duty_cycle=off, frequency=_HERTZ) for pin in pins]

    def show(self, rgb: int) -> None:
        levels = rgb.to_bytes(3, "big")
        for index, pwm in enumerate(self._pwms):
            level = levels[index % len(levels)]
            duty = level * level // _DIM  # squared, or mixed colours wash out to white
            pwm.duty_cycle = _FULL_DUTY - duty if self.on_when_low else duty
