"""Splits TOML into keys and values. A line that is not TOML is passed on, and spoils no other.

It works on UTF-8 bytes: on a device, each index into a str walks it from the start.
"""

from exacto.storage.settings_file.plain_text import utf8_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_QUOTES = (b'"', b"'")
_ESCAPES = b'btnfr"\\'
_ESCAPES_MEAN = b'\b\t\n\f\r"\\'
_BARE_KEY = b" _ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_HEX = b"0123456789abcdefABCDEF"
_MOST_CLOSING_QUOTES = 5  # three, after two that belong to the text


def statements(data: bytes) -> "Iterator[tuple[int, bytes]]":
    """Each line with its number. A string or an array may run on, and is then given whole."""
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    start, number, may_run_on = 0, 1, True
    while start < len(data):
        end = data.find(b"\n", start)
        value = split(data[start:end])[1] or b""
        if may_run_on and (value[:3] in (b'"""', b"'''") or value[:1] in (b"[", b"{")):
            value_end = _value_end(data, end - len(value))
            may_run_on = value_end > 0  # or a file of open brackets would take minutes
            end = data.find(b"\n", max(end, value_end))
        yield number, data[start:end]
        number += 1 + data.count(b"\n", start, end)
        start = end + 1


def split(line: bytes) -> tuple[bytes, bytes | None]:
    """The key, and all that follows the equals sign if there is one. A comment has neither."""
    at = len(line) - len(line.lstrip(_BARE_KEY))  # most keys end here, and a device is slow
    while line[at : at + 1] not in (b"=", b"#", b""):
        at = _string_end(line, at) or at + 1
    return line[:at].strip(), line[at + 1 :].lstrip() if line[at : at + 1] == b"=" else None


def string(value: bytes) -> tuple[bytes | None, bytes]:
    """The text of the string that `value` starts with, if it does, and what is left over."""
    end = _string_end(value, 0)
    if not end:
        return None, value
    quotes = 3 if value[:3] == value[:1] * 3 else 1
    text = value[quotes : end - quotes]
    if text[:1] == b"\n":
        text = text[1:]
    return unescaped(text) if value[:1] == b'"' else text, value[end:].strip()


def unescaped(text: bytes) -> bytes:
    """A backslash that starts no escape stays, as in AC\\DC."""
    meant = b""
    while b"\\" in text:
        before, _, text = text.partition(b"\\")
        kind = text[:1]
        size = 4 if kind == b"u" else 8
        digits = text[1 : 1 + size]
        if kind and kind in _ESCAPES:
            letter, text = bytes((_ESCAPES_MEAN[_ESCAPES.index(kind)],)), text[1:]
        elif kind.lower() == b"u" and len(digits) == size and not digits.strip(_HEX):
            letter, text = utf8_of(int(digits.decode(), 16)), text[1 + size :]
        elif text.lstrip(b" \t")[:1] == b"\n":
            letter, text = b"", text.lstrip(b" \t\n")
        else:
            letter = b"\\"
        meant += before + letter
    return meant + text


def _string_end(data: bytes, start: int) -> int:
    """Just past the string that starts here. 0 if none does, or if it is never closed."""
    quote = data[start : start + 1]
    if quote not in _QUOTES:
        return 0
    closing = quote * 3 if data[start : start + 3] == quote * 3 else quote
    at = start + len(closing)
    while not data.startswith(closing, at):
        letter = data[at : at + 1]
        if not letter or (letter == b"\n" and closing == quote):
            return 0
        at += 2 if letter == b"\\" and quote == b'"' else 1
    run = quote if closing == quote else data[at : at + _MOST_CLOSING_QUOTES]
    return at + len(run) - len(run.lstrip(quote))


def _value_end(data: bytes, at: int) -> int:
    """Just past the string, array or table that starts here, or 0 if it never ends."""
    depth = 0
    while letter := data[at : at + 1]:
        if letter in _QUOTES:
            at = _string_end(data, at)
        elif letter == b"#":
            at = data.find(b"\n", at)
        else:
            depth += (letter in b"[{") - (letter in b"]}")
            at += 1
        if not at or not depth:
            return at
    return 0
