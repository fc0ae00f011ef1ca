"""Which of the font's glyphs make up each character. An accent is a glyph of its own."""

FIRST_CODE = 19
# The font has its symbols, then ASCII, then these, and then the accents.
EXTRA_LETTERS = "\u0131ßæÆœŒ¿¡«»„°€ºª"
_FIRST_EXTRA = 127
_FIRST_ACCENT = _FIRST_EXTRA + len(EXTRA_LETTERS)
_UNKNOWN = 63  # a question mark
# For each accent: the letters that have it, and what is under it. An i loses its dot.
ACCENTS = (
    ("áéíóúÁÉÍÓÚ", "ae\u0131ouAEIOU"),
    ("àèìòùÀÈÌÒÙ", "ae\u0131ouAEIOU"),
    ("âêîôûÂÊÎÔÛ", "ae\u0131ouAEIOU"),
    ("äëïöüÿÄËÏÖÜŸ", "ae\u0131ouyAEIOUY"),
    ("ñÑ", "nN"),
    ("çÇ", "cC"),
)
BELOW, OVER_SMALL, OVER_CAPITAL = range(3)  # where an accent goes


def letter_at(words: str, index: int) -> str:
    """By a slice. A letter taken by an index or a loop stays in CircuitPython's table of names."""
    return words[index : index + 1]


def spelt(words: str) -> tuple[bytes, list[tuple[int, int, int]]]:
    """A code for each character; and for each accent its column, its code and where it goes.

    Text may come from a file or from nvm. What the font lacks shows as a question mark.
    """
    codes = words.encode()
    if not codes or (min(codes) >= FIRST_CODE and max(codes) < _FIRST_EXTRA):
        return codes, []
    letters, accents = bytearray(), []
    for column in range(len(words)):
        letter = letter_at(words, column)
        for accent, (with_it, without) in enumerate(ACCENTS if letter > "~" else ()):
            if letter in with_it:
                letter = letter_at(without, with_it.index(letter))
                place = BELOW if letter in "cC" else OVER_CAPITAL if letter < "a" else OVER_SMALL
                accents.append((column, _FIRST_ACCENT + accent, place))
                break
        letters.append(_code_of(letter))
    return bytes(letters), accents


def _code_of(letter: str) -> int:
    if FIRST_CODE <= ord(letter) < _FIRST_EXTRA:
        return ord(letter)
    return _FIRST_EXTRA + EXTRA_LETTERS.index(letter) if letter in EXTRA_LETTERS else _UNKNOWN
