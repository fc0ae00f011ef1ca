"""The keys of a description, and all that can be checked without the board."""

from difflib import get_close_matches
from typing import Any, NamedTuple

from exacto.devices import UP
from exacto.devices.description import BUILT_IN, BUTTON_NAMES, DESCRIPTION_FORMAT, pins_of
from exacto_tools.description.values import (
    Reader,
    is_no_pin,
    label,
    one_of,
    optional_pin,
    pin,
    pixel_aspect,
    size,
    whole,
)

Description = dict[str, Any]  # as the drive holds it: in small letters, and with every default
NEEDED, OPTIONAL = object(), object()
_LEFT_OUT = (NEEDED, OPTIONAL, None)


class Key(NamedTuple):
    read: Reader | None  # None for a table
    default: object = OPTIONAL


class Fault(NamedTuple):
    keys: tuple[str, ...]  # the way to it, as the file spells them
    cure: str


_LEVEL = one_of("low", "high")
_SWITCH = one_of(True, False)
DRIVERS = ("st7789", "st7735r", "ili9341")
TABLES = {
    "format": Key(whole(1, 999), DESCRIPTION_FORMAT),
    "display": Key(None, NEEDED),
    "buttons": Key(None, NEEDED),
    "sound": Key(None),
}
ANY_DISPLAY = {
    "driver": Key(one_of(*DRIVERS, BUILT_IN), NEEDED),
    "size": Key(size, NEEDED),
    "pixel_aspect": Key(pixel_aspect),
}
SPI_DISPLAY = {
    **dict.fromkeys(("clock", "data"), Key(pin, NEEDED)),
    "cs": Key(optional_pin, NEEDED),  # so that one which is forgotten is not taken for none
    "dc": Key(pin, NEEDED),
    "reset": Key(optional_pin),
    "backlight": Key(optional_pin),
    "backlight_on": Key(_LEVEL, "high"),
    "rotation": Key(one_of(0, 90, 180, 270), 0),
    "colstart": Key(whole(0, 320), 0),
    "rowstart": Key(whole(0, 320), 0),
    "invert": Key(_SWITCH),
    "bgr": Key(_SWITCH),
    "baudrate": Key(whole(100_000, 80_000_000), 24_000_000),
    "spi_mode": Key(whole(0, 3), 0),
}
BUTTONS = {**dict.fromkeys(BUTTON_NAMES, Key(None)), "pressed": Key(_LEVEL, "low")}
BUTTON = {"pin": Key(pin, NEEDED), "pressed": Key(_LEVEL), "label": Key(label)}
SOUND = {"buzzer": Key(optional_pin)}
_LABELS = {"ok": "A", "back": "B"}  # the hints cannot do without these


def checked(written: Any) -> tuple[Description, list[Fault]]:
    check = _Check()
    tables = check.table(written, (), TABLES)
    if tables.get("format", 0) > DESCRIPTION_FORMAT:
        cure = f"Format {tables['format']} is from a newer Exacto. Update this tool."
        return {}, [check.fault_at(("format",), cure)]
    description = {
        "format": DESCRIPTION_FORMAT,
        "display": check.display(tables["display"]) if "display" in tables else {},
        "buttons": check.buttons(tables["buttons"]) if "buttons" in tables else {},
        "sound": check.table(tables.get("sound", {}), ("sound",), SOUND),
    }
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
        """Its good values and its defaults, in the order of `keys`."""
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
            self.note(place, f"{lacking}. Add it, as in the examples in docs/own-device.md.")
        return {name: value for name, value in found.items() if value not in _LEFT_OUT}

    def _value(self, value: object, place: tuple[str, ...], key: Key) -> object:
        try:
            return key.read(str(value).strip()) if key.read else value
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

    def buttons(self, written: Any) -> dict[str, dict[str, str]]:
        table = self.table(written, ("buttons",), BUTTONS)
        table = {name: value for name, value in table.items() if not is_no_pin(str(value))}
        pressed = table.pop("pressed", "low")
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
    homes = {"display": ANY_DISPLAY | SPI_DISPLAY, "buttons": BUTTONS, "sound": SOUND}
    for home, its_keys in homes.items():
        if name in its_keys:
            return f"{name} belongs under [{home}]. Move it there."
    alike = get_close_matches(name, keys, 2)
    cure = f"Did you mean {' or '.join(alike)}?" if alike else f"Use one of: {', '.join(keys)}."
    where = f" in [{'.'.join(place)}]" if place else ""
    return f"There is no key {shown}{where}. {cure}"
