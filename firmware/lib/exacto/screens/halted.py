"""What stands in for the game once it has stopped. It is no destination, and needs no art."""

import traceback

import displayio
from adafruit_ticks import ticks_diff

from exacto.draw.bare_text import LINE_DOTS, bare_line
from exacto.draw.metrics import LETTER_DOTS, Metrics
from exacto.draw.text import wrapped
from exacto.words import ENGLISH, open_words, speak, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device
    from exacto.storage.saves import Saves

_CAUSE_LINES = 3
_MARGIN = 4
_TOP = 1
_RETRY_MS = 600000
_STUCK_KEY_MS = 1000  # a stuck stick reports a press at every start, and must not drive a loop
# Some builds leave these out. The others that the game needs are imported before the display is
# ours, and CircuitPython's console names them.
_NEEDED_MODULES = ("bitmaptools", "json", "vectorio")


class Halted:
    """Says what went wrong."""

    def __init__(self, device: "Device", saves: "Saves | None", cause: str) -> None:
        self.device = device
        self.began = device.ticks()
        display = device.display
        metrics = Metrics(display.width, display.height)
        columns = display.width // (LETTER_DOTS * metrics.unit) - 1
        try:
            _find_language(device.drive, saves)
            lines = _lines(cause, columns, device)
        except Exception:  # the words or the settings may be what stopped the game
            speak(ENGLISH)
            lines = _lines(cause, columns, device)
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group(scale=metrics.unit)
        for row, line in enumerate(lines):
            y = _TOP + row * LINE_DOTS
            group.append(displayio.TileGrid(bare_line(line), pixel_shader=palette, x=_MARGIN, y=y))
        display.root_group = group
        display.refresh()
        device.backlight(100)
        if not device.labels:
            _start_touch(device)
        device.tone(0, 0)
        device.led(0)

    def step(self) -> None:
        key, touch = self.device.next_key(), self.device.touch
        is_pressed = (key and key.pressed) or (touch and touch.next_event())
        waited = ticks_diff(self.device.ticks(), self.began)
        if (is_pressed and waited > _STUCK_KEY_MS) or waited > _RETRY_MS:
            self.device.reset()


def _start_touch(device: "Device") -> None:
    """The game may have stopped before it started touch. If that fails, the timer restarts it."""
    try:
        device.start_extras()
    except Exception as error:
        traceback.print_exception(error)


def _find_language(drive: str, saves: "Saves | None") -> None:
    """The owner's language. The game may have stopped before it read the settings."""
    from exacto.storage import settings_file

    open_words(drive)
    if saves:
        settings_file.load(drive, saves)


def _lines(cause: str, columns: int, device: "Device") -> list[str]:
    lines = wrapped(tr("Exacto has stopped."), columns) + [""]
    if lacking := _lacking_modules():  # whatever the error was, no flash would cure this
        words = tr("This CircuitPython lacks %s. Install one that has it.")
        return lines + wrapped(words % ", ".join(lacking), columns)
    lines += wrapped(tr(cause), columns)[:_CAUSE_LINES] + [""]
    if "hosted" in device.features:
        return lines + wrapped(tr("Tap, or press a key. If it stops again, reload."), columns)
    if device.labels:
        return lines + wrapped(tr("Press a button. If it stops again, install it again."), columns)
    return lines + wrapped(tr("Tap the screen. If it stops again, install it again."), columns)


def _lacking_modules() -> list[str]:
    lacking = []
    for name in _NEEDED_MODULES:
        try:
            __import__(name)
        except ImportError:
            lacking.append(name)
    return lacking
