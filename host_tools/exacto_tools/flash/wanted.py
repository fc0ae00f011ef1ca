"""The settings that the options of a flash ask for, all checked before a device is looked at."""

import re
import unicodedata
from pathlib import Path

from exacto.storage.setting_table import NAME_LENGTH, PIN_LENGTH
from exacto.storage.settings_file import MAX_BYTES
from exacto.storage.settings_file.likeness import legible
from exacto.storage.settings_file.toml_lines import split, statements
from exacto_tools.disk.files import read_file_or_pipe
from exacto_tools.disk.text import decode
from exacto_tools.flash import near_misses
from exacto_tools.payload import settings, settings_edit, words
from exacto_tools.payload.settings import Values
from exacto_tools.payload.words import likenesses
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make
from exacto_tools.terminal.streams import warn


def from_options(
    file: Path | None,
    name: str | None,
    language: str | None,
    pin: str | None,
    kiosk: bool | None,
    test_card: bool | None,
) -> Values:
    """None leaves a setting as it is. An option outranks the file."""
    given = {
        "name": None if name is None else checked_name(name),
        "language": None if language is None else words.code_for(language),
        "pin": None if pin is None else checked_pin(pin),
        "kiosk": kiosk,
        "test_card": test_card,
    }
    values = _in_file(file) if file else {}
    values |= {key: value for key, value in given.items() if value is not None}
    if values.get("kiosk") and values.get("pin") == "":  # a kiosk keeps its PIN, or gets one
        del values["pin"]
    _say_how_it_shows(str(values.get("name", "")))
    return values


def checked_pin(typed: str) -> str:
    if not re.fullmatch(f"[0-9]{{{PIN_LENGTH}}}", typed.strip()):
        raise UserError(
            f"The PIN must be {PIN_LENGTH} digits, as in --pin 4821{with_make('PIN=4821')}. "
            "Nothing was changed."
        )
    return typed.strip()


def checked_name(typed: str) -> str:
    name = typed.strip()
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise UserError(
            f"The name {name!r} has a line break, a tab or a character that is not text. "
            "Type it again on one line. Nothing was changed."
        )
    if settings.read(f"EXACTO_NAME = {settings_edit.as_toml('name', name)}".encode()).problems:
        raise UserError(
            f"The name {name!r} is too long: the screen has room for {NAME_LENGTH} letters, "
            "spaces included. Shorten it. Nothing was changed."
        )
    return name


def shown_otherwise(name: str) -> str | None:
    """The name as the screen will show it, if the screen lacks some of its letters."""
    shown = legible(name, likenesses.table()).strip()
    return None if shown == unicodedata.normalize("NFC", name) else shown


def _say_how_it_shows(name: str) -> None:
    if (shown := shown_otherwise(name)) is not None:
        print(f"The screen lacks some letters of that name, and will show it as: {shown}")


def _in_file(path: Path) -> Values:
    data = decode(read_file_or_pipe(path, MAX_BYTES), str(path)).words.encode()
    values, _, problems = settings.read(data)
    if problems:
        listed = "".join(f"\n  {problem}" for problem in problems)
        raise UserError(f"Nothing was changed. Correct {path}, and try again:{listed}")
    for line in near_misses.in_file(data):
        warn(f"{path}: {line}")
    if not values:
        raise UserError(
            f'{path} has no settings. Write one a line, such as EXACTO_NAME = "Café Dice": '
            "see docs/settings.md."
        )
    if any(split(line)[1] and not settings.names_in(line) for _, line in statements(data)):
        print(f"Only the EXACTO_ lines of {path} go on a device. Its other lines are left out.")
    return values
