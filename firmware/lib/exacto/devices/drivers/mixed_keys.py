"""Buttons of both polarities behind one interface. A `keypad.Keys` takes only one polarity."""

import keypad
from adafruit_ticks import ticks_diff

from exacto.devices.real import SCAN, clear_events, take_event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin


class MixedKeys:
    """Serves as its own queue of events. The keys that are low when pressed are numbered first."""

    def __init__(self, low: "Sequence[Pin]", high: "Sequence[Pin]") -> None:
        self.key_count = len(low) + len(high)
        self.events = self
        self._scanners = [
            (keypad.Keys(pins, value_when_pressed=level, interval=SCAN), first)
            for pins, level, first in ((low, False, 0), (high, True, len(low)))
            if pins
        ]
        self._taken: list[keypad.Event] = []  # the oldest first

    def __len__(self) -> int:
        for keys, first in self._scanners:
            while keys.events and (event := take_event(keys.events)):
                self._file(keypad.Event(first + event.key_number, event.pressed, event.timestamp))
        return len(self._taken)

    @property
    def overflowed(self) -> bool:
        return any([keys.events.overflowed for keys, _ in self._scanners])

    def get(self) -> "keypad.Event | None":
        return self._taken.pop(0) if len(self) else None

    def clear(self) -> None:
        self._taken.clear()
        for keys, _ in self._scanners:
            clear_events(keys.events)

    def _file(self, event: keypad.Event) -> None:
        """Presses made during one long redraw must keep their order."""
        at = len(self._taken)
        while at and ticks_diff(event.timestamp, self._taken[at - 1].timestamp) < 0:
            at -= 1
        self._taken.insert(at, event)
