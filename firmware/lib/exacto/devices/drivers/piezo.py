"""Tones from a piezo disc on a PWM pin."""

import pwmio
from microcontroller import Pin

_FULL_DUTY = 65535
_HALF_DUTY = 32768


class Piezo:
    def __init__(self, pin: Pin) -> None:
        self._pwm = pwmio.PWMOut(pin, frequency=440, variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        self._pwm.duty_cycle = 0
        if hertz > 0 and volume > 0:
            self._pwm.frequency = hertz
            # The pulse's length sets the loudness: the disc is fully bent after 100 microseconds.
            pulse_us = max(1, volume * volume // 100)
            share = pulse_us * hertz // 100  # of a cycle, in ten-thousandths
            self._pwm.duty_cycle = min(_HALF_DUTY, share * _FULL_DUTY // 10000)
