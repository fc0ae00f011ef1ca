"""Text in any common encoding, as ASCII: the form in which a line of settings is read.

The saves hold checksums of lines in this form, so it can never change. What a café's name looks
like on the screen is another matter: see likeness.py.
"""

LACKING = "\x7f"  # stands for a letter with no likeness in ASCII
_FIRST_LATIN = 0xC0
_LATIN = (
    b"AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo/ouuuuy?y"
    b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    b"lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
_SPANISH_MARKS = (0xA1, 0xBF)
# Ligatures, quotes and dashes; codes from 0x80 to 0x9F are as Windows uses them.
_OTHERS = {
    code: letters
    for letters, codes in (
        ("AE", (0xC6,)),
        ("ae", (0xE6,)),
        ("Th", (0xDE,)),
        ("th", (0xFE,)),
        ("ss", (0xDF,)),
        ("OE", (0x8C, 0x152)),
        ("oe", (0x9C, 0x153)),
        ("IJ", (0x132,)),
        ("ij", (0x133,)),
        ("S", (0x8A, 0x218)),
        ("s", (0x9A, 0x219)),
        ("T", (0x21A,)),
        ("t", (0x21B,)),
        ("Z", (0x8E,)),
        ("z", (0x9E,)),
        ("'", (0x91, 0x92, 0xB4, 0x2018, 0x2019)),
        ('"', (0x93, 0x94, 0xAB, 0xBB, 0x201C, 0x201D, 0x201E)),
        ("-", (0x96, 0x97, 0xB7, 0x2013, 0x2014)),
        (" ", (0xA0, 0x202F, 0x205F, 0x3000)),
        ("", (0, 0xA1, 0xAE, 0xBF, 0x200B, 0x200D, 0x200E, 0x2060, 0x2122, 0xFE0F, 0xFEFF)),
    )
    for code in codes
}


def as_utf8(data: bytes) -> bytes:
    """The one place where the device tells a file's encoding. It has no library for that."""
    utf8 = bytearray()  # a list of 8,000 letters would not fit in the heap
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or 0 in list(data[:2]):  # UTF-16
        high = 0 if data[0] in (0xFE, 0) else 1
        for at in range(0, len(data) - 1, 2):
            utf8.extend(utf8_of(data[at + high] << 8 | data[at + 1 - high]))
        return bytes(utf8)
    try:
        data.decode()
    except UnicodeError:  # Windows Latin, a byte a letter
        for code in data:
            utf8.extend(utf8_of(code))
        return bytes(utf8)
    return data


def utf8_of(code: int) -> bytes:
    """Nothing for what is no character, such as half an emoji in UTF-16."""
    return b"" if 0xD800 <= code < 0xE000 or code > 0x10FFFF else chr(code).encode()


def plain(utf8: bytes, keep_letters: bool = False) -> str:
    """`keep_letters` leaves letters and accents as they are, and changes only the rest."""
    if not utf8 or (min(utf8) > 0 and max(utf8) <= ord(LACKING)):
        return utf8.decode()
    text, start, size = bytearray(), 0, len(utf8)
    while start < size:
        first = utf8[start]
        end = start + 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0)
        if 0 < first < 0x80:
            text.append(first)
        else:
            letter = utf8[start:end]
            code = ord(letter.decode())
            like = _in_ascii(code)
            text.extend(letter if keep_letters and _is_letter(code, like) else like.encode())
        start = end
    return text.decode()


def _is_letter(code: int, like: str) -> bool:
    return like.isalpha() or like == LACKING or code in _SPANISH_MARKS or is_accent(code)


def is_accent(code: int) -> bool:
    """Stored apart from its letter."""
    return 0x300 <= code < 0x370


def _in_ascii(code: int) -> str:
    if code in _OTHERS:
        return _OTHERS[code]
    if 0 <= code - _FIRST_LATIN < len(_LATIN):
        return chr(_LATIN[code - _FIRST_LATIN])
    if 0xFF01 <= code <= 0xFF5E:  # full-width, from an East Asian keyboard
        return chr(code - 0xFEE0)
    if 0x2000 <= code <= 0x200A:
        return " "
    is_emoji = 0x2600 <= code < 0x27C0 or 0x1F000 <= code < 0x20000
    return "" if is_emoji or is_accent(code) else LACKING
