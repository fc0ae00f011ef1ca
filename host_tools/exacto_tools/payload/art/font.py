"""The typeface: 5x9 dots on small screens, the same dots joined by round strokes on large ones.

glyphs.txt has a line for each code in letters.py: a name, then its rows of dots in hex.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from exacto.draw.metrics import LETTER_DOTS, SMALLEST_SCALE, Metrics
from exacto_tools.payload.art.canvas import Canvas
from exacto_tools.payload.art.packing import Picture

COLUMNS, ROWS = LETTER_DOTS, 9
SHADES = (0xFFFFFF, 0xAAAAAA, 0x555555)
SOLID = ("left", "right", "heart", "star", "dot", "pause")
Dot = tuple[int, int]
Dots = set[Dot]


def glyphs() -> list[tuple[str, Dots]]:
    """Each glyph's name and its dots, in the order of their codes."""
    lines = Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").splitlines()
    return [
        (name, {(x, y) for y, row in enumerate(rows) for x in range(5) if int(row, 16) & 16 >> x})
        for name, *rows in (line.split() for line in lines)
    ]


def joined_to(dot: Dot, dots: Dots, solid: bool = False) -> Iterator[Dot]:
    """The dots that a stroke leads to from this one: to the right, and below."""
    x, y = dot
    for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        round_a_corner = dx and dy and ((x + dx, y) in dots or (x, y + dy) in dots)
        if (x + dx, y + dy) in dots and (solid or not round_a_corner):
            yield x + dx, y + dy


def is_lonely(dot: Dot, dots: Dots) -> bool:
    x, y = dot
    return not any((x + dx, y + dy) in dots for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def sheet(metrics: Metrics, soft_edges: bool = True) -> Picture:
    """All glyphs in a row. Hard edges take half the memory. The smallest size has them."""
    cells, is_small = [], metrics.scale == SMALLEST_SCALE
    for name, dots in glyphs():
        two_figures = len(name) == 2 and name.isdigit()
        if two_figures:  # they take the gap between letters too, or 13 would read as B
            dots = {(x + bool(x), y) for x, y in dots}
        shift = 0.5 if two_figures else 1
        cell = _plain(dots) if is_small else _stroked(dots, metrics, name in SOLID, shift)
        cells.append(cell if soft_edges or name != "pause" else cell // 3 * 3)  # to keep its gap
    thirds = np.hstack(cells)  # of each pixel that is inked
    if is_small or not soft_edges:
        return Picture((thirds >= 2) * 1, SHADES[:1])
    return Picture((4 - thirds) % 4, SHADES)


def _plain(dots: Dots) -> np.ndarray:
    return np.array([[3 * ((x, y) in dots) for x in range(COLUMNS)] for y in range(ROWS)])


def _stroked(dots: Dots, metrics: Metrics, solid: bool, shift: float) -> np.ndarray:
    canvas = Canvas(metrics.cell, metrics.dots(ROWS))
    pitch = 100 / ROWS
    # A narrow letter's dots are closer.
    across = pitch * (metrics.cell * ROWS / metrics.dots(ROWS) - 2) / 4

    def centre(x: int, y: int) -> tuple[float, float]:
        return (x * across + shift * pitch, (y + 0.5) * pitch)

    for x, y in dots:
        if is_lonely((x, y), dots):
            middle, down = centre(x, y)
            if len(dots) == 2 and (4 - x, y) in dots:  # an umlaut's dots must not run together
                middle = centre(2, y)[0] + (x - 2) * 1.25 * pitch
            canvas.oval(SHADES[0], middle, down, pitch * 0.75)
        for other in joined_to((x, y), dots, solid):
            canvas.line(SHADES[0], pitch * 1.1, centre(x, y), centre(*other))
    alpha = np.asarray(canvas.image.getchannel("A").reduce(canvas.image.width // canvas.size[0]))
    return np.rint(alpha / 85).astype(int)
