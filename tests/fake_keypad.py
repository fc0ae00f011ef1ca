"""keypad for `fake_hardware`, as shared-module/keypad has it in each version of CircuitPython.

It scans at each press, and not on a timer.
"""

from collections import deque

RELEASES_THAT_DIFFER = ("9.0.0", "9.1.0", "9.2.1", "9.2.7")
_EVENT_BYTES = 6


class Event:
    def __init__(self, key_number=0, pressed=True, timestamp=None):
        self.key_number, self.pressed = key_number, pressed
        self.timestamp = self.hardware.ticks_ms() if timestamp is None else timestamp


class EventQueue:
    def __init__(self, version, max_events):
        self._events = deque()
        self._max_events = max_events
        self._counts_bytes = version < (9, 2, 7)
        self.overflowed = False

    def __len__(self):
        return len(self._events) * (_EVENT_BYTES if self._counts_bytes else 1)

    def get(self):
        return self._events.popleft() if self._events else None

    def get_into(self, event):
        taken = self.get()
        if taken:
            vars(event).update(vars(taken))
        return bool(taken)

    def clear(self):
        self._events.clear()
        self.overflowed = False

    def record(self, event):
        if len(self._events) < self._max_events:
            self._events.append(event)
        else:
            self.overflowed = True


class Scanner:
    def start(self, keys, interval, max_events):
        version = self.hardware.version
        self.keys, self.key_count, self.interval = list(keys), len(keys), interval
        self.events = EventQueue(version, max_events)
        self.hardware.scanners.append(self)
        # From 9.1, the first scan only learns how each key stands.
        self.was = [version >= (9, 1) and key in self.hardware.down for key in self.keys]
        self.scan()

    def reset(self):
        assumes_pressed = (9, 1) <= self.hardware.version < (9, 2, 1)
        self.was = [assumes_pressed] * self.key_count
        self.scan()

    def scan(self):
        for number, key in enumerate(self.keys):
            down = key in self.hardware.down
            if down != self.was[number]:
                self.was[number] = down
                self.events.record(self.hardware.modules["keypad"].Event(number, down))


class Keys(Scanner):
    def __init__(self, pins, *, value_when_pressed, pull=True, interval=0.02, max_events=64):
        if not pull or any((pin in self.hardware.to_supply) != value_when_pressed for pin in pins):
            raise ValueError("the buttons are not wired so")
        self.start([self.hardware.claim(pin, self) for pin in pins], interval, max_events)


class ShiftRegisterKeys(Scanner):
    def __init__(
        self, *, clock, data, latch, key_count, value_when_pressed, interval=0.02, max_events=64
    ):
        wired = [self.hardware.pins[f"BUTTON_{name}"] for name in ("CLOCK", "OUT", "LATCH")]
        if [clock, data, latch] != wired or not value_when_pressed:
            raise ValueError("the shift register is not wired so")
        for pin in wired:
            self.hardware.claim(pin, self)
        self.start(range(key_count), interval, max_events)
