"""settings.toml as the game reads it, through the firmware's own parser."""

import unicodedata
from typing import NamedTuple

from exacto.storage.setting_table import BY_NAME
from exacto.storage.settings import still_outranking
from exacto.storage.settings_file import parse
from exacto_tools.payload import words

SETTINGS = "settings.toml"
Values = dict[str, int | str]
FromMenu = dict[str, list] | None  # what was changed in the device's menu; None if we cannot know
# A device reads a Windows file byte for byte, and so has control codes for these letters.
_WINDOWS_LETTERS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}


class Reading(NamedTuple):
    values: Values  # the good ones
    crcs: dict[str, int]  # the checksum of each setting's line, be it good or bad
    problems: list[str]


def read(data: bytes) -> Reading:
    crcs: dict[str, int] = {}
    values, problems = parse(data, crcs, words.codes())
    return Reading(values, crcs, problems)


def names_in(statement: bytes) -> set[str]:
    """The settings that it is a line of, whatever its value. So no languages need looking up."""
    crcs: dict[str, int] = {}
    parse(statement, crcs)
    return set(crcs)


def in_force(data: bytes, from_menu: FromMenu) -> Values:
    """Every setting: from the menu while that outranks the file, or the file, or by default."""
    file = read(data)
    values: Values = {name: setting.default for name, setting in BY_NAME.items()}
    values |= file.values | still_outranking(from_menu or {}, file.crcs)
    name = unicodedata.normalize("NFC", str(values["name"]).translate(_WINDOWS_LETTERS))
    return values | {"name": name.strip()}


def key_of(name: str) -> str:
    return f"EXACTO_{name.upper()}"
