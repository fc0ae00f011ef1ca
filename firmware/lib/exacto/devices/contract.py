"""All that the game asks of a device, real or simulated.

CircuitPython has no `typing`, so the firmware imports this only under TYPE_CHECKING, and it
never goes on a drive. mypy holds each kind of device to it.
"""

from typing import TYPE_CHECKING, Protocol

from exacto.devices.chips import Chip

if TYPE_CHECKING:
    from displayio import Group
    from keypad import Event

# What is printed on OK and back; then, if there is no pad, on previous and next. Each has up to
# two letters. None is for a button that the device lacks: holding OK is then back, and holding
# next is previous. A touch screen with no buttons has no labels at all.
Labels = tuple[str | None, ...]
# Whether a finger has landed or lifted, and at which pixel. That is by the panel's usual
# calibration, and so may lie off the screen: the game corrects it by the owner's.
TouchEvent = tuple[bool, int, int]


class Display(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def root_group(self) -> "Group":
        """A device starts with an empty one, on a blank panel."""

    @root_group.setter
    def root_group(self, group: "Group") -> None: ...

    def refresh(self) -> object:
        """Send what has changed to the panel. Nothing shows until this is called."""


class Flash(Protocol):
    """Bytes that outlive the power."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: slice, /) -> bytes | bytearray: ...

    def __setitem__(self, index: slice, value: bytes | bytearray, /) -> None: ...


class SaveFile(Flash, Protocol):
    """The file on the drive that holds saves. Its length is 0 if there is none.

    It is written in whole sectors, which are sure to be on the flash only after the next read.
    """

    writable: bool
    is_sound: bool  # False once it is known that it cannot be written safely
    lent: bool  # whether a computer has the drive
    is_hidden: bool  # whether none can have it until a restart, as in a locked kiosk

    def is_wanted(self) -> bool:
        """Whether a computer is attached that can see the drive."""

    def lend(self) -> None: ...

    def take_back(self) -> bool:
        """False if that takes a restart."""


class KeyEvent(Protocol):
    @property
    def key_number(self) -> int: ...

    @property
    def pressed(self) -> bool: ...

    @property
    def timestamp(self) -> int:
        """In the device's ticks."""


class KeyQueue(Protocol):
    @property
    def overflowed(self) -> bool: ...

    def __len__(self) -> int: ...

    def get(self) -> "Event | None": ...

    def clear(self) -> None: ...


class Keys(Protocol):
    """What a device file hands to `RealDevice`: any of keypad's scanners, or `MixedKeys`."""

    @property
    def key_count(self) -> int: ...

    @property
    def events(self) -> KeyQueue: ...


class Touch(Protocol):
    """A touch screen, or a mouse."""

    def next_event(self) -> TouchEvent | None:
        """Asked at every pass of the loop. Landings and lifts come in turn, free of jitter."""


class Storage(Protocol):
    """Where a device keeps its saves. boot.py and safemode.py have this much of a device."""

    @property
    def chip(self) -> Chip: ...

    @property
    def nvm(self) -> Flash: ...

    @property
    def file(self) -> SaveFile: ...

    @property
    def uid(self) -> bytes:
        """The chip's. Clones of a device may share one."""

    def new_id(self) -> int:
        """At random, from 1 to 0xFFFFFF."""


class Device(Storage, Protocol):
    file: SaveFile
    drive: str  # the path of its top folder, with no slash at the end
    keymap: tuple[int, ...]  # the logical buttons, by key number
    labels: Labels
    # The letters that the screen takes just now; "\b" rubs out. A keyboard sends one of these as
    # TYPED, and not as the button that its key stands for.
    typing: str
    typed: str
    # Of those in docs/recipes.md, "calendar" and "hosted". A hosted device runs in a browser, and
    # so has no USB, kiosk mode or sleep of its own.
    features: tuple[str, ...]

    @property
    def display(self) -> Display: ...

    @property
    def touch(self) -> Touch | None:
        """It is there once `start_extras` has been called."""

    def start_extras(self) -> None:
        """Set up touch, sound, LEDs and battery. Called once the first screen shows."""

    def ticks(self) -> int:
        """Milliseconds, which wrap. Compare two only with adafruit_ticks' `ticks_diff`."""

    def next_key(self) -> KeyEvent | None: ...

    def backlight(self, percent: int) -> None: ...

    def tone(self, hertz: int, volume: int) -> None:
        """Sounds until the next call. 0 Hz is silence, and `volume` is in percent."""

    def led(self, rgb: int) -> None: ...

    def on_battery(self) -> bool: ...

    def battery_low(self) -> bool: ...

    def rest(self) -> None:
        """The short wait between two passes of the loop."""

    def nap(self, ms: int) -> None:
        """Wait up to `ms` on little power. A key pressed meanwhile is kept."""

    def collect_garbage(self) -> None: ...

    def free_heap(self) -> int:
        """In bytes, after a collection."""

    def watch(self, on: bool) -> None:
        """Arm or disarm the watchdog, which resets the chip unless it is fed."""

    def feed(self) -> None:
        """Called at every pass of the loop. The device decides how often to pass it on."""

    def woke_by_watchdog(self) -> bool: ...

    def reset(self) -> None:
        """Restart the chip. It does not return."""

    def entropy(self) -> int:
        """A seed for a new game."""


class Calendar(Protocol):
    """What a device with the feature "calendar" has besides."""

    def today(self) -> tuple[int, int]:
        """By local time: the days since 1 January 1970, and the minutes until midnight."""

    def share(self, day: int, grades: list[str]) -> None:
        """Pass on a result of today's boards. Only a hosted device is asked to."""


class DeviceFile(Protocol):
    """The module that describes one device. docs/recipes.md lists its constants."""

    def create(self) -> Device: ...
