"""The device that the drive describes. The flasher has checked all that needs no hardware."""

import json

import board
import supervisor
from microcontroller import Pin

from exacto.devices import chips
from exacto.devices.description import (
    BUILT_IN,
    BUTTON_NAMES,
    DESCRIPTION_FILE,
    features_of,
    labels_of,
    pins_of,
)
from exacto.devices.drivers.mixed_keys import MixedKeys
from exacto.devices.real import RealDevice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from busdisplay import BusDisplay
    from busio import SPI

    from exacto.devices.description import Description
    from exacto.devices.drivers.touch import Touch

    Part = TypeVar("Part")

_CURE = "Correct the description, and flash it again."


def create() -> RealDevice:
    with open("/" + DESCRIPTION_FILE) as file:
        description = json.load(file)
    _check_pins(description)
    touch = description.get("touch", {})
    if "data_in" in touch and "clock" not in touch:  # it is on the display's bus
        description["display"]["data_in"] = touch["data_in"]
    display, spi = _set_up(description, "display", _display)
    keys, keymap = _set_up(description, "buttons", _keys)

    def start_touch(wiring: "dict[str, Any]") -> "Touch":
        module = __import__("exacto.devices.described_touch").devices.described_touch
        return module.start(wiring, display, description["display"]["driver"], spi)

    def extras(device: RealDevice) -> None:
        if touch:
            device.touch = _set_up(description, "touch", start_touch)
        if description["sound"]:
            device.speaker = _set_up(description, "sound", _buzzer)

    labels, features = labels_of(description), features_of(description)
    if "fixed_light" not in features and not _can_dim(display):
        features += ("fixed_light",)
    return RealDevice(display, keys, keymap, labels, features, chips.running().name, extras)


def _check_pins(description: "Description") -> None:
    faults: list[str] = []
    users: dict[Pin, str] = {}
    for table, key, name in pins_of(description):
        pin, user = getattr(board, name, None), "%s in [%s]" % (key, table)
        if not isinstance(pin, Pin):
            faults.append("This device has no pin %s, for %s." % (name, user))
        elif (first := users.setdefault(pin, user)) != user:
            faults.append("%s, for %s, is the same pin as %s." % (name, user, first))
    if faults:
        raise ValueError(" ".join(faults + [_CURE]))


def _set_up(description: "Description", table: str, start: "Callable[[Any], Part]") -> "Part":
    """CircuitPython's own errors, such as "Invalid pins", do not say what they are about."""
    try:
        return start(description[table])
    except (ValueError, RuntimeError, TypeError, OSError) as error:
        raise ValueError("This device cannot set up [%s]: %s. %s" % (table, error, _CURE))


def _display(wiring: "dict[str, Any]") -> "tuple[BusDisplay, SPI | None]":
    driver, size = wiring["driver"], wiring["size"]
    if driver != BUILT_IN:
        from exacto.devices.drivers import spi_display

        library = __import__("adafruit_" + driver)
        return spi_display.start(getattr(library, driver.upper()), wiring), spi_display.spi
    # From CircuitPython 9.2.5, the second is also one that settings.toml or boot.py has set up.
    display = getattr(board, "DISPLAY", None) or getattr(supervisor.runtime, "display", None)
    if display is None:
        raise ValueError("it has no built-in display")
    actual = "%dx%d" % (display.width, display.height)
    if size != actual:
        if size != "%dx%d" % (display.height, display.width):
            raise ValueError("its size is %s, not %s" % (actual, size))
        display.rotation = (display.rotation + 90) % 360
    return display, None


def _can_dim(display: "BusDisplay") -> bool:
    """Not a monitor, nor a panel whose light hangs on a power chip."""
    try:
        display.brightness = display.brightness
    except RuntimeError:
        return False
    return True


def _keys(buttons: "dict[str, dict[str, str]]") -> "tuple[MixedKeys | None, tuple[int, ...]]":
    if not buttons:
        return None, ()
    pins, keymap = [], []
    for level in ("low", "high"):
        names = [name for name in buttons if buttons[name]["pressed"] == level]
        pins.append([getattr(board, buttons[name]["pin"]) for name in names])
        keymap += [BUTTON_NAMES.index(name) for name in names]
    return MixedKeys(*pins), tuple(keymap)


def _buzzer(sound: "dict[str, str]") -> "Callable[[int, int], None]":
    from exacto.devices.drivers.piezo import Piezo

    return Piezo(getattr(board, sound["buzzer"])).tone
