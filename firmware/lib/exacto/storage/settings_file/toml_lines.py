"""Splits TOML into keys and values. A line that is not TOML is passed on, and spoils no other.

It works on UTF-8 bytes: on a device, each index into a str walks it from the start.
"""

from exacto.storage.settings_file.plain_text import utf8_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_QUOTES = (b'"', b"'")
_QUOTE_CODES = (0x22, 0x27)
_BLANK_CODES = (0x20, 0x09, 0x0A)
_EQUALS, _HASH, _BACKSLASH, _NEWLINE = 0x3D, 0x23, 0x5C, 0x0A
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
        line = data[start:end]
        value = may_run_on and b"=" in line and split(line)[1]
        if value and (value[:3] in (b'"""', b"'''") or value[:1] in (b"[", b"{")):
            value_end = _value_end(data, end - len(value))
            may_run_on = value_end > 0  # or a file of open brackets would take minutes
            end = data.find(b"\n", max(end, value_end))
            line = data[start:end]
        yield number, line
        number += 1 + line.count(b"\n")
        start = end + 1


def split(line: bytes) -> tuple[bytes, bytes | None]:
    """The key, and all that follows the equals sign if there is one. A comment has neither."""
    at = len(line) - len(line.lstrip(_BARE_KEY))  # most keys end here, and a device is slow
    size, may_be_quoted = len(line), True
    while at < size and line[at] != _EQUALS and line[at] != _HASH:
        end = 0
        if may_be_quoted and line[at] in _QUOTE_CODES:
            end = _string_end(line, at)
            may_be_quoted = end > 0  # or each later quote would be followed to the end too
        at = end or at + 1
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
    meant, done = bytearray(), 0
    while (at := text.find(b"\\", done)) >= 0:
        meant.extend(text[done:at])
        letter, done = _escape(text, at + 1)
        meant.extend(letter)
    return bytes(meant) + text[done:]


def _escape(text: bytes, at: int) -> tuple[bytes, int]:
    """What is meant by a backslash just before this place, and where that ends."""
    kind = text[at : at + 1]
    if kind and kind in _ESCAPES:
        return bytes((_ESCAPES_MEAN[_ESCAPES.index(kind)],)), at + 1
    size = 4 if kind == b"u" else 8
    digits = text[at + 1 : at + 1 + size]
    if kind.lower() == b"u" and len(digits) == size and not digits.strip(_HEX):
        return utf8_of(int(digits.decode(), 16)), at + 1 + size
    end = at
    while end < len(text) and text[end] in _BLANK_CODES:
        end += 1
    return (b"", end) if b"\n" in text[at:end] else (b"\\", at)


def _string_end(data: bytes, start: int) -> int:
    """Just past the string that starts here. 0 if none does, or if it is never closed."""
    quote = data[start : start + 1]
    if quote not in _QUOTES:
        return 0
    closing = quote * 3 if data[start : start + 3] == quote * 3 else quote
    at, size, has_escapes = start + len(closing), len(data), quote == b'"'
    while at < size and not (data[at] == quote[0] and data.startswith(closing, at)):
        if data[at] == _NEWLINE and closing == quote:
            return 0
        at += 2 if data[at] == _BACKSLASH and has_escapes else 1
    if at >= size:
        return 0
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
