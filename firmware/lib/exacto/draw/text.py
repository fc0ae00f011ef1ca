"""A line of text as a row of tiles: changing it redraws only the letters that differ."""

import displayio

from exacto.draw.art import Art

LEFT, CENTRE, RIGHT = 0, 1, 2
FIRST_CODE = 19
# The font's symbols, which come before the space.
BEFORE, AFTER, TICK, PAUSE, UNDO, HEART, STAR, DOT = [chr(code) for code in range(19, 27)]

_inks: dict[tuple[int, int], displayio.Palette] = {}


def one_cell(number: int) -> str:
    """0 to 14 as a single character."""
    return chr(number + (48 if number < 10 else 17))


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
        palette = _inks[colour, ground] = displayio.Palette(4)
        palette.make_transparent(0)
        for share in (1, 2, 3):
            parts = [(colour >> at & 255, ground >> at & 255) for at in (16, 8, 0)]
            palette[share] = bytes([(a * share + b * (3 - share)) // 3 for a, b in parts])
    return _inks[colour, ground]


class Text:
    """`x` is where the text starts, centres or ends, by `align`; `y` is its middle."""

    def __init__(
        self, art: Art, x: int, y: int, columns: int, align: int, palette: displayio.Palette
    ) -> None:
        self._cell = 6 * art.unit
        self._align = align
        self._left = x - columns * self._cell * align // 2
        self._codes = b" " * columns
        self.grid = displayio.TileGrid(
            art.load("font", True)[0],
            pixel_shader=palette,
            width=columns,
            tile_width=self._cell,
            default_tile=32 - FIRST_CODE,
            x=self._left,
            y=y - 4 * art.unit + (art.unit == 1),
        )

    def set(self, words: str, palette: displayio.Palette | None = None) -> None:
        grid, old = self.grid, self._codes
        codes = words.encode()[: len(old)]
        spare = len(old) - len(codes)
        before = spare * self._align // 2
        self._codes = codes = b" " * before + codes + b" " * (spare - before)
        for at in range(len(old)):
            if codes[at] != old[at]:
                grid[at] = codes[at] - FIRST_CODE
        if self._align == CENTRE:
            grid.x = self._left + spare % 2 * self._cell // 2
        if palette is not None and palette is not grid.pixel_shader:
            grid.pixel_shader = palette
