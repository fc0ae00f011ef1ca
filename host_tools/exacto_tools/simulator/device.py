"""The simulator as one more device."""

import secrets
import sys
from collections import deque
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from exacto.devices import TYPED
from exacto.devices.contract import SaveFile, TouchEvent
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.simulator.panel import Display, Panel
from exacto_tools.simulator.storage import SimulatedStorage

TICKS_WRAP = 1 << 29  # as CircuitPython's do


class Reset(BaseException):
    """The firmware restarted the chip."""


class KeyEvent(NamedTuple):
    key_number: int
    pressed: bool
    timestamp: int
    letter: str = ""


class SimulatedTouch:
    def __init__(self) -> None:
        self.events: deque[TouchEvent] = deque()
        # Where a touch is felt. A test can make the panel drift.
        self.feels: Callable[[int, int], tuple[int, int]] = lambda x, y: (x, y)

    def set_finger(self, landed: bool, x: int, y: int) -> None:
        self.events.append((landed, *self.feels(x, y)))

    def next_event(self) -> TouchEvent | None:
        return self.events.popleft() if self.events else None


class SimulatedDevice:
    keymap: tuple[int, ...] = tuple(range(TYPED + 1))  # a key for each logical button
    heap_free = sys.maxsize  # what the firmware is told; nothing is counted
    first_tick = TICKS_WRAP - 65_000  # as on the chip, the first wrap comes early

    def __init__(
        self, info: DeviceInfo, storage: SimulatedStorage, drive: str, seed: int | None
    ) -> None:
        self.drive = drive
        self.labels = info.labels
        self.features = info.features
        self.storage = storage
        self.nvm = storage.nvm
        self.file: SaveFile = storage.file
        self.uid = storage.uid
        self.new_id: Callable[[], int] = storage.new_id
        self.chip = info.chip
        self.panel = Panel(info.screen)
        self.display = Display(self.panel)
        self.next_seed = seed
        self.events: deque[KeyEvent] = deque()
        self.touch = SimulatedTouch()  # a mouse, on a device that has no touch screen
        self.now = datetime(2027, 1, 1, 12)  # for a calendar; only a test moves the date
        self.shared: list[tuple[int, list[str]]] = []
        self.battery_powered = self.battery_is_low = False
        self.restart()

    def restart(self, by_watchdog: bool = False) -> None:
        self.uptime = self.hertz = self.volume = self.rgb = 0
        self.brightness = 100
        self.watching = False
        self.typing = self.typed = ""
        self.events.clear()
        self.touch.events.clear()
        self.storage.file.restart()
        self.display.wipe()
        self._by_watchdog = by_watchdog

    def set_key(self, key: int, down: bool) -> None:
        self.events.append(KeyEvent(key, down, self.ticks()))

    def tap(self, x: int, y: int) -> None:
        for landed in (True, False):
            self.touch.set_finger(landed, x, y)

    def type(self, letter: str) -> None:
        for down in (True, False):
            self.events.append(KeyEvent(TYPED, down, self.ticks(), letter))

    def ticks(self) -> int:
        return (self.first_tick + self.uptime) % TICKS_WRAP

    def today(self) -> tuple[int, int]:
        since_1970 = self.now - datetime(1970, 1, 1)
        return since_1970.days, 24 * 60 - since_1970.seconds // 60

    def share(self, day: int, grades: list[str]) -> None:
        self.shared.append((day, grades))

    def next_key(self) -> KeyEvent | None:
        if not self.events:
            return None
        self.typed = self.events[0].letter or self.typed
        return self.events.popleft()

    def backlight(self, percent: int) -> None:
        self.brightness = percent

    def tone(self, hertz: int, volume: int) -> None:
        if "sound" in self.features:
            self.hertz, self.volume = hertz, volume

    def led(self, rgb: int) -> None:
        if "led" in self.features:
            self.rgb = rgb

    def on_battery(self) -> bool:
        return self.battery_powered

    def battery_low(self) -> bool:
        return self.battery_is_low and "battery" in self.features

    def watch(self, on: bool) -> None:
        self.watching = on

    def reset(self) -> None:
        raise Reset

    def woke_by_watchdog(self) -> bool:
        return self._by_watchdog

    def entropy(self) -> int:
        if self.next_seed is None:
            return secrets.randbits(24)
        self.next_seed += 1
        return self.next_seed - 1

    def free_heap(self) -> int:
        return self.heap_free

    def start_extras(self) -> None:
        """There are no drivers to load."""

    def collect_garbage(self) -> None:
        """Python frees as it goes."""

    def feed(self) -> None:
        """Simulated time stands still during a step, so the watchdog cannot run out."""

    def rest(self) -> None:
        """Whoever drives the simulator moves its clock."""

    def nap(self, ms: int) -> None:
        """As with `rest`."""
