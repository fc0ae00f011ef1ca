"""The table from which a device shows any letter as the nearest that its font has."""

import unicodedata
from collections import defaultdict
from functools import cache
from itertools import chain

from anyascii import anyascii

from exacto.draw.letters import ACCENTS, EXTRA_LETTERS

IN_THE_FONT = EXTRA_LETTERS + "".join(letters for letters, _ in ACCENTS)
# Latin, Greek and Cyrillic; Latin for Vietnamese and others; and ligatures.
_CODES = (range(0xC0, 0x250), range(0x386, 0x3CF), range(0x400, 0x460), range(0x1E00, 0x1F00))
_LIGATURES = range(0xFB00, 0xFB07)
# A device reads a Windows file byte for byte, and so gets these codes for some letters.
_WINDOWS_ONLY = bytes(range(0x80, 0xA0))


@cache
def table() -> bytes:
    """In the form that the firmware's likeness.py describes."""
    written: dict[str, str] = defaultdict(str)
    for letter in IN_THE_FONT:
        apart = unicodedata.normalize("NFD", letter)
        written[letter] = letter + apart * (apart != letter)
    for letter in filter(str.isalpha, map(chr, chain(*_CODES, _LIGATURES))):
        if letter not in IN_THE_FONT:
            written[likeness(letter)] += letter
    for code, letter in zip(_WINDOWS_ONLY, _WINDOWS_ONLY.decode("cp1252", "replace"), strict=True):
        if letter in IN_THE_FONT:
            written[letter] += chr(code)
    return "".join(f"{shown}\t{letters}\n" for shown, letters in written.items() if shown).encode()


def likeness(letter: str) -> str:
    """The base letter with the first accent that the font has for it, as a device would choose."""
    base, *accents = list(unicodedata.normalize("NFD", letter))
    shown = base if base in IN_THE_FONT else anyascii(base)
    for accent in accents:
        accented = unicodedata.normalize("NFC", shown[-1:] + accent)
        if accented in IN_THE_FONT:
            return shown[:-1] + accented
    return shown
