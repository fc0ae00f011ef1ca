"""An analog stick as four keys, one at a time."""

import analogio
import keypad
import supervisor
from microcontroller import Pin

_CENTRE = 32768
_PRESS = 17500  # from the centre
_RELEASE = 11000  # well short of _PRESS, so that a trembling thumb is one press
_SCAN_MS = 5  # each reading sets the ADC up afresh, which is slow
_RIGHT, _DOWN, _UP, _LEFT = range(4)


class Stick:
    def __init__(self, x: Pin, y: Pin, first_key: int) -> None:
        """The keys are right, down, up and left, numbered from `first_key`."""
        self._x = analogio.AnalogIn(x)
        self._y = analogio.AnalogIn(y)
        self.first_key = first_key
        self._way: int | None = None
        self.scan = -1

    def poll(self, events: "list[keypad.Event]") -> None:
        """Append what has changed."""
        scan = supervisor.ticks_ms() // _SCAN_MS
        if scan == self.scan:
            return
        self.scan = scan
        x = self._x.value - _CENTRE
        y = self._y.value - _CENTRE
        way = self._way
        if way is not None:
            lean = x if way == _RIGHT else y if way == _DOWN else -y if way == _UP else -x
            if lean > _RELEASE:
                return
            events.append(keypad.Event(self.first_key + way, False))
            self._way = None
        if abs(x) > _PRESS or abs(y) > _PRESS:
            # Only the stronger axis counts: up and right together would cancel out.
            if abs(x) > abs(y):
                self._way = _RIGHT if x > 0 else _LEFT
            else:
                self._way = _DOWN if y > 0 else _UP
            events.append(keypad.Event(self.first_key + self._way, True))
