"""The contract, on CircuitPython. A device file hands it a display and keys, and fits drivers."""

import gc
import os
import time

import displayio
import keypad
import microcontroller
import supervisor
from adafruit_ticks import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from exacto.devices.contract import Device, Flash, KeyQueue, Keys, Labels, SaveFile
    from exacto.devices.drivers.battery import Supply
    from exacto.devices.drivers.stick import Stick
    from exacto.devices.drivers.touch import Touch

SCAN = 0.005  # seconds between looks at the keys
_WATCHDOG_SECONDS = 8  # the most that an RP2040 allows
_FEED_MS = 1000  # a SAMD51 can freeze if it is fed again before the last feed has gone through


def take_event(queue: "KeyQueue") -> "keypad.Event | None":
    if not isinstance(queue, keypad.EventQueue):
        return queue.get()
    event = keypad.Event()
    return event if _uninterrupted(queue.get_into, event) else None


def clear_events(queue: "KeyQueue") -> None:
    if isinstance(queue, keypad.EventQueue):
        _uninterrupted(queue.clear)
    else:
        queue.clear()


def _uninterrupted(method: "Callable[..., object]", *arguments: object) -> object:
    """keypad's queue has no lock. If a scan interrupts a change to it, it lags one event for good.

    Only for a built-in method that allocates nothing: Python code would run background tasks.
    """
    microcontroller.disable_interrupts()
    result = method(*arguments)
    microcontroller.enable_interrupts()
    return result


class RealStorage:
    """The part of a device that needs no display and no buttons."""

    drive = ""
    file: "SaveFile"  # the caller opens this, to read or to write

    def __init__(self, chip: str = "") -> None:
        """With no name for its `chip`, CircuitPython is asked."""
        from exacto.devices import chips  # not at the top, so that it need not stay in memory

        if microcontroller.nvm is None:
            raise OSError("This device has no nvm to keep scores in.")
        self.nvm: Flash = microcontroller.nvm
        self.chip = chips.named(chip) if chip else chips.running()
        self.uid = bytes(microcontroller.cpu.uid)

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(3), "big")

    def new_id(self) -> int:
        return self.entropy() or 1


class RealDevice(RealStorage):
    # A device file's `extras` fits those of these that it has.
    speaker: "Callable[[int, int], None] | None" = None
    lamp: "Callable[[int], None] | None" = None
    supply: "Supply | None" = None
    stick: "Stick | None" = None
    touch: "Touch | None" = None
    typing = typed = ""

    def __init__(
        self,
        display: "BusDisplay",
        keys: "Keys | None",
        keymap: "tuple[int, ...]",
        labels: "Labels",
        features: "tuple[str, ...]",
        chip: str,
        extras: "Callable[[RealDevice], None]",
    ) -> None:
        if keys is not None:  # CircuitPython 9.0 alone takes a key that is down for a press
            clear_events(keys.events)
        # Wipe the console, or a new panel's noise, before lighting it.
        display.auto_refresh = False
        display.root_group = displayio.Group()
        display.refresh()
        self.display = display
        self.backlight(100)
        self.keymap = keymap
        self.labels = labels
        self.features = features
        super().__init__(chip)
        self.keys = keys
        self._held: set[int] = set()
        self._made: list[keypad.Event] = []  # events that keypad did not queue
        self.extras: Callable[[RealDevice], None] | None = extras
        self._fed_at = 0
        # Ask now: once armed, RP2 calls any software reset a time-out. A reload keeps the reason.
        self._timed_out = (
            microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
            and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        )

    def start_extras(self) -> None:
        extras, self.extras = self.extras, None
        if extras:
            extras(self)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def key_waiting(self) -> bool:
        if self.stick:
            self.stick.poll(self._made)
        return bool(self._made or (self.keys is not None and self.keys.events))

    def next_key(self) -> "keypad.Event | None":
        if self.keys is None:
            return None
        queue = self.keys.events
        if queue.overflowed and not queue:
            # A release may be lost, so let go of all. A key still down must be pressed anew.
            for key in range(self.keys.key_count):
                if key in self._held:
                    self._made.append(keypad.Event(key, False))
            clear_events(queue)
        while self.key_waiting():
            event = self._made.pop(0) if self._made else take_event(queue)
            # keypad also reports the release of a key whose press we never had.
            if event and event.pressed != (event.key_number in self._held):
                if event.pressed:
                    self._held.add(event.key_number)
                else:
                    self._held.remove(event.key_number)
                return event
        return None

    def backlight(self, percent: int) -> None:
        try:
            self.display.brightness = min(max(percent, 0), 100) / 100
        except RuntimeError:  # its light is wired to the supply
            pass

    def tone(self, hertz: int, volume: int) -> None:
        if self.speaker:
            self.speaker(hertz, min(volume, 100))

    def led(self, rgb: int) -> None:
        if self.lamp:
            self.lamp(rgb)

    def on_battery(self) -> bool:
        return self.supply is not None and self.supply.on_battery()

    def battery_low(self) -> bool:
        return self.supply is not None and self.supply.low()

    def nap(self, ms: int) -> None:
        from exacto.devices.drivers.sleep import nap

        touch = self.touch
        if touch:  # nothing would notice a tap during a light sleep
            nap(ms, False, lambda: touch.poll() or self.key_waiting())
        else:
            is_dark = "fixed_light" not in self.features and not self.display.brightness
            nap(ms, self.chip.light_sleep and is_dark, self.key_waiting)

    def collect_garbage(self) -> None:
        gc.collect()

    def free_heap(self) -> int:
        gc.collect()
        return gc.mem_free()  # type: ignore[attr-defined]

    def rest(self) -> None:
        time.sleep(0.001)

    def watch(self, on: bool) -> None:
        dog = microcontroller.watchdog
        if dog and self.chip.watchdog:
            dog.mode = None  # an ESP32 refuses a new time-out while it is armed
            if on:
                from watchdog import WatchDogMode

                dog.timeout = _WATCHDOG_SECONDS
                dog.mode = getattr(WatchDogMode, self.chip.watchdog)
            self._fed_at = supervisor.ticks_ms()  # arming feeds it

    def feed(self) -> None:
        now = supervisor.ticks_ms()
        if not 0 <= ticks_diff(now, self._fed_at) < _FEED_MS and microcontroller.watchdog:
            self._fed_at = now
            microcontroller.watchdog.feed()

    def reset(self) -> None:
        microcontroller.reset()

    def woke_by_watchdog(self) -> bool:
        return self._timed_out


if TYPE_CHECKING:
    _keeps_the_contract: type[Device] = RealDevice
