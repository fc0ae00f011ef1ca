"""All that can be checked in a description without the device."""

from difflib import get_close_matches
from typing import Any, NamedTuple

from exacto.devices import UP
from exacto.devices.description import BUILT_IN, BUTTON_NAMES, DESCRIPTION_FORMAT, pins_of
from exacto_tools.description.keys import (
    ANY_DISPLAY,
    ANY_TOUCH,
    BUTTON,
    BUTTONS,
    EVERY_TOUCH_PIN,
    NEEDED,
    OPTIONAL,
    SOUND,
    SPI_DISPLAY,
    TABLES,
    TOUCH_PINS,
    Key,
)
from exacto_tools.description.values import is_no_pin

Description = dict[str, Any]  # as the drive holds it: in small letters, and with every default
_LEFT_OUT = (NEEDED, OPTIONAL, None)
_FORMAT_WITH_NO_TOUCH = 1  # so that an older Exacto can still read such a drive
_PRINTED_ON_MODULES = {  # beside the pin that each key is for
    "clock": ("sck", "sclk", "clk", "scl"),
    "data": ("mosi", "sdi", "din", "sda"),
    "data_in": ("miso", "sdo", "t_do"),
    "dc": ("rs", "a0"),
    "reset": ("rst", "res"),
    "backlight": ("led", "bl", "blk"),
}
_AS_SHOWN = "as in the examples in docs/own-device.md"
_LABELS = {"ok": "A", "back": "B"}  # the hints cannot do without these


class Fault(NamedTuple):
    keys: tuple[str, ...]  # the keys that lead to the fault, as the file spells them
    cure: str


def checked(written: Any) -> tuple[Description, list[Fault]]:
    check = _Check()
    tables = check.table(written, (), TABLES)
    if tables.get("format", 0) > DESCRIPTION_FORMAT:
        cure = f"Format {tables['format']} is from a newer Exacto. Update this tool."
        return {}, [check.fault_at(("format",), cure)]
    has_touch = "touch" in tables
    description: Description = {
        "format": DESCRIPTION_FORMAT if has_touch else _FORMAT_WITH_NO_TOUCH,
        "display": check.display(tables["display"]) if "display" in tables else {},
        "buttons": check.buttons(tables["buttons"], has_touch) if "buttons" in tables else {},
        "sound": check.table(tables.get("sound", {}), ("sound",), SOUND),
    }
    if has_touch:
        description["touch"] = check.touch(tables["touch"], description["display"])
    elif "buttons" not in tables and isinstance(written, dict):
        check.note((), f"It lacks [buttons] or [touch]. Add one, {_AS_SHOWN}.")
    check.each_pin_once(description)
    return description, check.faults


class _Check:
    """Notes each fault and goes on, so that the maker learns of all at once."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._spelt: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}

    def fault_at(self, place: tuple[str, ...], cure: str) -> Fault:
        return Fault(self._spelt.get(place) or self._spelt.get(place[:-1], ()), cure)

    def note(self, place: tuple[str, ...], cure: str) -> None:
        self.faults.append(self.fault_at(place, cure))

    def table(self, written: Any, place: tuple[str, ...], keys: dict[str, Key]) -> dict[str, Any]:
        """The table's good values and its defaults, in the order of `keys`."""
        found = {name: key.default for name, key in keys.items()}
        if not isinstance(written, dict):
            self.note(place, f"Write this as a table, under a line [{'.'.join(place)}].")
            return {}
        given = set()
        for spelt, value in written.items():
            name = spelt.lower().replace("-", "_")
            self._spelt[(*place, name)] = (*self._spelt[place], spelt)
            if name not in keys:
                self.note((*place, name), _unknown(spelt, place, keys))
            elif name in given:
                self.note((*place, name), f"{name} is given twice. Delete one.")
            else:
                found[name] = self._value(value, (*place, name), keys[name])
            given.add(name)
        for name in (name for name in found if found[name] is NEEDED):
            lacking = f"[{'.'.join(place)}] lacks {name}" if place else f"It lacks [{name}]"
            self.note(place, f"{lacking}. Add it, {_AS_SHOWN}.")
        return {name: value for name, value in found.items() if value not in _LEFT_OUT}

    def _value(self, value: object, place: tuple[str, ...], key: Key) -> object:
        if not key.read:
            return "" if value is None else value  # or JSON's null would pass for a sound table
        try:
            return key.read(str(value).strip())
        except ValueError as wanted:
            self.note(place, f"{place[-1]} must be {wanted}.")
            return OPTIONAL if key.default is NEEDED else key.default

    def display(self, written: Any) -> dict[str, Any]:
        driver = _Check().table(written, (), ANY_DISPLAY).get("driver")
        if driver == BUILT_IN:
            return self.table(written, ("display",), ANY_DISPLAY)
        # With no good driver, we cannot tell whether pins are needed.
        wiring = SPI_DISPLAY if driver else {name: Key(None) for name in SPI_DISPLAY}
        display = self.table(written, ("display",), ANY_DISPLAY | wiring)
        as_adafruit = dict.fromkeys(("invert", "bgr"), driver == "st7789")
        no_cs = {"cs": None}  # said outright, since the drive's copy is checked again
        return dict(sorted((as_adafruit | no_cs | display).items())) if driver else {}

    def touch(self, written: Any, display: dict[str, Any]) -> dict[str, Any]:
        place = ("touch",)
        driver = _Check().table(written, (), ANY_TOUCH).get("driver", "")
        faults = len(self.faults)
        touch = self.table(written, place, ANY_TOUCH | TOUCH_PINS.get(driver, EVERY_TOUCH_PIN))
        if len(self.faults) > faults:  # a bad pin would be taken for a missing one
            return touch if driver else {}
        for pair in (("clock", "data"), ("scl", "sda")):
            if (pair[0] in touch) != (pair[1] in touch):
                self.note(place, "[touch] needs both {} and {}, or neither.".format(*pair))
                return {}
        if driver == "xpt2046" and display:
            self._touch_bus(touch, display)
        return touch

    def _touch_bus(self, touch: dict[str, Any], display: dict[str, Any]) -> None:
        if "clock" in touch and all(touch[key] == display.get(key) for key in ("clock", "data")):
            del touch["clock"], touch["data"]  # the display's bus, spelt out
        is_on_boards_bus = display["driver"] == BUILT_IN and "clock" not in touch
        if is_on_boards_bus and "data_in" in touch:
            cure = "Beside a built-in display, give clock and data too, or delete data_in."
            self.note(("touch", "data_in"), cure)
        elif not is_on_boards_bus and "data_in" not in touch:
            self.note(("touch",), f"[touch] lacks data_in. Add it, {_AS_SHOWN}.")
        if display.get("cs", "") is None and "clock" not in touch:
            cure = "A display with no cs cannot share its bus. Give [touch] its own clock and data."
            self.note(("touch",), cure)

    def buttons(self, written: Any, has_touch: bool) -> dict[str, dict[str, str]]:
        table = self.table(written, ("buttons",), BUTTONS)
        table = {name: value for name, value in table.items() if not is_no_pin(str(value))}
        pressed = table.pop("pressed", "low")
        if has_touch and not table:
            return {}
        if "ok" not in table or not ("next" in table or set(BUTTON_NAMES[UP:]) <= set(table)):
            self.note(("buttons",), "[buttons] needs ok, and next or all of up, down, left, right.")
        buttons = {}
        for name, value in table.items():
            place = ("buttons", name)
            if isinstance(value, dict):
                button = self.table(value, place, BUTTON)
            else:
                button = {"pin": self._value(value, place, BUTTON["pin"])}
            if isinstance(button.get("pin"), str):
                buttons[name] = {
                    "pin": button["pin"],
                    "pressed": button.get("pressed", pressed),
                    "label": button.get("label") or _LABELS.get(name, ""),
                }
        return buttons

    def each_pin_once(self, description: Description) -> None:
        users: dict[str, str] = {}
        for table, key, name in pins_of(description):
            if name in users:
                self.note(
                    (table, key), f"{name} is already used for {users[name]}. Take another pin."
                )
            users.setdefault(name, f"{key} in [{table}]")


def _unknown(spelt: str, place: tuple[str, ...], keys: dict[str, Key]) -> str:
    name, shown = spelt.lower(), repr(spelt[:40])
    if keys is ANY_DISPLAY and name in SPI_DISPLAY:
        return f"A built-in display takes only its size and pixel_aspect. Delete {name}."
    if place == ("touch",) and name in EVERY_TOUCH_PIN:
        pins = ", ".join(key for key in keys if key not in ANY_TOUCH)
        return f"This driver takes no {name}. Delete it. Its pins are: {pins}."
    homes = {"display": ANY_DISPLAY | SPI_DISPLAY, "buttons": BUTTONS, "sound": SOUND}
    homes["touch"] = ANY_TOUCH | EVERY_TOUCH_PIN
    for home, its_keys in homes.items():
        if name in its_keys:
            return f"{name} belongs under [{home}]. Move it there."
    marked_as = [key for key in keys if name in _PRINTED_ON_MODULES.get(key, ())]
    alike = marked_as or get_close_matches(name, keys, 2)
    cure = f"Did you mean {' or '.join(alike)}?" if alike else f"Use one of: {', '.join(keys)}."
    where = f" in [{'.'.join(place)}]" if place else ""
    return f"There is no key {shown}{where}. {cure}"
