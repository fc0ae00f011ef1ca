"""What the firmware takes for its hardware. `wiring` is described in js/machine.js."""

from collections import namedtuple

from exacto.devices import TYPED
from exacto_tools.web.device.chip import Flash
from exacto_tools.web.device.displayio import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICKS_WRAP = 1 << 29  # as CircuitPython's do
_SETTLE_MS = 30  # to the firmware, a press that comes sooner after a release is a bounce

KeyEvent = namedtuple("KeyEvent", ("key_number", "pressed", "timestamp"))


class Reset(BaseException):
    """The firmware restarted the chip."""


class Pointer:
    """A finger or a mouse."""

    def __init__(self) -> None:
        self.events: list[tuple[bool, int, int]] = []

    def next_event(self) -> tuple[bool, int, int] | None:
        return self.events.pop(0) if self.events else None


class Browser(Flash):
    drive = ""
    keymap: tuple[int, ...] = tuple(range(TYPED + 1))  # a key for each logical button
    typing = typed = ""

    def __init__(self, wiring: "Any") -> None:
        super().__init__()
        self.features: tuple[str, ...] = tuple(wiring.features.split())
        self.labels: tuple[str | None, ...] = () if "touch" in self.features else ("A", "B")
        self.display = Display(wiring.panel)
        self.touch = Pointer()
        self.uptime = 0
        self._wiring = wiring
        self._waiting: list[tuple[int, bool, str]] = []
        self._settled_at = 0

    def set_key(self, key: int, down: bool, letter: str = "") -> None:
        self._waiting.append((key, down, letter))

    def next_key(self) -> KeyEvent | None:
        """A busy page hands over several presses at once, so they are spaced out here."""
        if not self._waiting or self.uptime < self._settled_at:
            return None
        key, down, letter = self._waiting.pop(0)
        self.typed = letter or self.typed
        if not down:
            self._settled_at = self.uptime + _SETTLE_MS
        return KeyEvent(key, down, self.ticks())

    def ticks(self) -> int:
        return self.uptime % _TICKS_WRAP

    def backlight(self, percent: int) -> None:
        self._wiring.backlight(percent)

    def tone(self, hertz: int, volume: int) -> None:
        self._wiring.tone(hertz, volume)

    def led(self, rgb: int) -> None:
        if "led" in self.features:
            self._wiring.led(rgb)

    def entropy(self) -> int:
        return self._wiring.entropy()

    def today(self) -> tuple[int, int]:
        day, minutes_left = self._wiring.today()
        return day, minutes_left

    def share(self, day: int, grades: list[str]) -> None:
        self._wiring.share(day, " ".join(grades))

    def reset(self) -> None:
        raise Reset

    def free_heap(self) -> int:
        return 1 << 20  # it grows on demand

    def on_battery(self) -> bool:
        """A phone dims and sleeps by itself."""
        return False

    def battery_low(self) -> bool:
        return False

    def woke_by_watchdog(self) -> bool:
        return False

    def start_extras(self) -> None:
        """The page has set up sound and light."""

    def collect_garbage(self) -> None:
        """This build collects only once it has returned to JavaScript."""

    def watch(self, on: bool) -> None:
        """There is no watchdog."""

    def feed(self) -> None:
        """Likewise."""

    def rest(self) -> None:
        """The page moves the clock."""

    def nap(self, ms: int) -> None:
        """Likewise."""
