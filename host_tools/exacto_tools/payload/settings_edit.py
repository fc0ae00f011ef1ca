"""Setting a key in settings.toml, keeping the owner's other lines and encoding.

The game reads files that no TOML library will open, such as one with `EXACTO_PIN = 0123`. So the
game's own parser finds the line.
"""

import re

import tomlkit

from exacto.storage.setting_table import BY_NAME, SWITCH
from exacto.storage.settings import still_outranking
from exacto.storage.settings_file.toml_lines import statements
from exacto_tools.disk.text import decode
from exacto_tools.payload.settings import SETTINGS, FromMenu, Values, key_of, names_in, read
from exacto_tools.terminal.errors import UserError

_COUNTER = re.compile(r"[ \t]*# flash (\d{1,9})$")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+")


def with_values(data: bytes, values: Values, from_menu: FromMenu) -> bytes:
    for name, value in values.items():
        data = enforced(data, name, value, from_menu)
    return data


def enforced(data: bytes, name: str, value: int | str, from_menu: FromMenu) -> bytes:
    """A choice made in the device's menu outranks the file until the key's line changes.

    So a counter in the line's comment rises whenever the device might otherwise disagree, even if
    the value stays.
    """
    if not BY_NAME[name].label:  # the menu does not offer it
        from_menu = {}
    if from_menu is None or read(data).values.get(name) != value:
        data = with_line(data, name, value)
    # A line that had been deleted may come back as the very one that the menu outranked.
    if still_outranking(from_menu or {}, read(data).crcs).get(name, value) != value:
        data = with_line(data, name, value)
    return data


def with_line(data: bytes, name: str, value: int | str) -> bytes:
    text = decode(data, SETTINGS)
    written = as_toml(name, value)
    if text.codec != "utf-8":
        written = re.sub(r"[^ -~]", lambda letter: f"\\U{ord(letter[0]):08X}", written)
    changed = text.saved(_assign(text.words, name, written))
    values, _, problems = read(changed)
    if values.get(name) != value:
        cause = "; ".join(problems) or "it is not readable text, so save it again as UTF-8"
        raise UserError(f"The game would not read the {name} line in {SETTINGS}: {cause}.")
    return changed


def as_toml(name: str, value: int | str) -> str:
    allowed = BY_NAME[name].allowed
    if isinstance(value, int):
        is_a_word = isinstance(allowed, tuple) and allowed != SWITCH
        value = allowed[value] if is_a_word else int(value)
    return tomlkit.item(value).as_string()


def _assign(text: str, name: str, value: str) -> str:
    lines = _LINE.findall(text)
    found = [(at, one) for at, one in statements(text.encode()) if name in names_in(one)]
    for number, statement in reversed(found):
        first, last = number - 1, number - 1 + statement.count(b"\n")
        ending = lines[last].removeprefix(lines[last].rstrip("\r\n"))
        lines[first : last + 1] = [_rewritten(statement.decode(), name, value) + ending]
    return "".join(lines) if found else _add_line(text, f"{key_of(name)} = {value}")


def _rewritten(statement: str, name: str, value: str) -> str:
    key = re.match(r"[^=#]*=[ \t]*", statement)
    comment = _comment_in(statement)
    # The counter only rises, so the line never returns to a text that the device has seen.
    counter = _COUNTER.search(comment)
    count = int(counter[1]) + 1 if counter else 1
    start = key[0] if key else f"{key_of(name)} = "
    return f"{start}{value}{_COUNTER.sub('', comment)}  # flash {count}"


def _comment_in(statement: str) -> str:
    """A # inside the value, as in "Bar #1", starts none."""
    values = read(statement.encode()).values
    for sign in re.finditer(r"[ \t]*#(?=[^\n]*\Z)", statement):
        if read(statement[: sign.start()].encode()).values == values:
            return statement[sign.start() :]
    return ""


def _add_line(text: str, line: str) -> str:
    """At the end, but above any [section]: CircuitPython reads nothing below one."""
    ending = re.search(r"\r\n|\n|\r", text)
    newline = ending[0] if ending else "\n"
    lines = _LINE.findall(text)
    sections = (at - 1 for at, one in statements(text.encode()) if one.lstrip().startswith(b"["))
    above = "".join(lines[: next(sections, len(lines))])
    gap = newline if above and above[-1] not in "\r\n" else ""
    return above + gap + line + newline + text[len(above) :]
