"""An analog stick as four keys, one at a time."""

import analogio
import keypad
import supervisor
from microcontroller import Pin

_CENTRE = 32768
_PRESS = 17500  # from the centre
_RELEASE = 11000  # well short of _PRESS, so that a trembling thumb is one press


class Stick:
    def __init__(self, x: Pin, y: Pin, first_key: int) -> None:
        """The keys are right, down, up and left, numbered from `first_key`."""
        self._x = analogio.AnalogIn(x)
        self._y = analogio.AnalogIn(y)
        self._first_key = first_key
        self._way = -1
        self._scan = -1

    def poll(self, events: "list[keypad.Event]") -> None:
        """Append what has changed."""
        scan = supervisor.ticks_ms() // 5  # each reading sets the ADC up afresh, which is slow
        if scan == self._scan:
            return
        self._scan = scan
        x = self._x.value - _CENTRE
        y = self._y.value - _CENTRE
        way = self._way
        if way >= 0:
            lean = x if way == 0 else y if way == 1 else -y if way == 2 else -x
            if lean > _RELEASE:
                return
            events.append(keypad.Event(self._first_key + way, False))
            self._way = -1
        if abs(x) > _PRESS or abs(y) > _PRESS:
            # Only the stronger axis counts: up and right together would cancel out.
            self._way = (0 if x > 0 else 3) if abs(x) > abs(y) else (1 if y > 0 else 2)
            events.append(keypad.Event(self._first_key + self._way, True))
