"""A line of text as a row of tiles: changing it redraws only the letters that differ."""

import displayio

from exacto.draw.art import Art

LEFT, CENTRE, RIGHT = 0, 1, 2  # how many halves of the text lie left of its x
FIRST_CODE = 19
_LAST_CODE = 126
_UNKNOWN = 63  # a question mark
# In UTF-8, the bytes after a character's first.
_CONTINUES = 0x80
_CONTINUES_MASK = 0xC0
_SHADES = 3  # of ink, from faint to full
# The font's symbols, which come before the space.
BEFORE, AFTER, TICK, PAUSE, UNDO, HEART, STAR, DOT = [chr(FIRST_CODE + at) for at in range(8)]

_inks: dict[tuple[int, int], displayio.Palette] = {}


def one_cell(number: int) -> str:
    """0 to 14 as a single character."""
    return "0123456789\x1b\x1c\x1d\x1e\x1f"[number]  # the font has 10 to 14 just before the space


def wrapped(words: str, columns: int) -> list[str]:
    lines = [""]
    for word in words.split():
        if lines[-1] and len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += " " + word
        else:
            lines += [word[at : at + columns] for at in range(0, len(word), columns)]
    return lines[1:]


def forget_inks() -> None:
    _inks.clear()


def ink(colour: int, ground: int = 0) -> displayio.Palette:
    """Letters are smoothed toward the colour they stand on."""
    if (colour, ground) not in _inks:
        palette = _inks[colour, ground] = displayio.Palette(1 + _SHADES)
        palette.make_transparent(0)
        channels = list(zip(colour.to_bytes(3, "big"), ground.to_bytes(3, "big")))
        for shade in range(1, 1 + _SHADES):
            mixed = [
                (ours * shade + behind * (_SHADES - shade)) // _SHADES for ours, behind in channels
            ]
            palette[shade] = bytes(mixed)
    return _inks[colour, ground]


def _drawable(words: str) -> bytes:
    """Text may come from a file or from nvm. What the font lacks shows as a question mark."""
    codes = [code for code in words.encode() if code & _CONTINUES_MASK != _CONTINUES]
    return bytes([code if FIRST_CODE <= code <= _LAST_CODE else _UNKNOWN for code in codes])


class Text:
    """`x` is where the text starts, centres or ends, by `align`; `y` is its middle."""

    def __init__(
        self, art: Art, x: int, y: int, columns: int, align: int, palette: displayio.Palette
    ) -> None:
        self.cell = art.metrics.cell
        self.align = align
        self.left = x - columns * self.cell * align // 2
        self.codes = b" " * columns
        font, _ = art.load("font", keep=True)
        self.grid = displayio.TileGrid(
            font,
            pixel_shader=palette,
            width=columns,
            tile_width=self.cell,
            default_tile=ord(" ") - FIRST_CODE,
            x=self.left,
            y=y - art.metrics.text_rise,
        )

    def set(self, words: str, palette: displayio.Palette | None = None) -> None:
        grid, old = self.grid, self.codes
        codes = _drawable(words)[: len(old)]
        spare = len(old) - len(codes)
        before = spare * self.align // 2
        self.codes = codes = b" " * before + codes + b" " * (spare - before)
        for at in range(len(old)):
            if codes[at] != old[at]:
                grid[at] = codes[at] - FIRST_CODE
        if self.align == CENTRE:
            grid.x = self.left + spare % 2 * self.cell // 2
        if palette is not None:
            self.dye(palette)

    def dye(self, palette: displayio.Palette) -> None:
        if palette is not self.grid.pixel_shader:  # setting it redraws, even if it is the same
            self.grid.pixel_shader = palette
