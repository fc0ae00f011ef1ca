"""The things on the table. Edges are hard, so that a hole fits a circle pixel for pixel."""

import numpy as np

from exacto.draw import colours
from exacto_tools.payload.art.canvas import Canvas, Point, mix, star
from exacto_tools.payload.art.packing import Picture

DARK_CIRCLES = ("red", "purple")  # these take a white symbol


def _within(size: int, diameter: int) -> np.ndarray:
    offsets = 2 * np.arange(size) + 1 - size
    return offsets[:, None] ** 2 + offsets[None, :] ** 2 <= diameter**2


def symbol(canvas: Canvas, colour: int, size: float = 1) -> None:
    """Each colour has a shape of its own, for players who cannot tell the colours apart."""
    name = colours.NAMES[colour]
    ink = colours.WHITE if name in DARK_CIRCLES else colours.FRONT

    def at(*offsets: Point) -> list[Point]:
        return [(50 + across * size, 50 + down * size) for across, down in offsets]

    if name == "red":
        for lobe in at((-14, -9), (14, -9)):
            canvas.oval(ink, *lobe, 16 * size)
        canvas.shape(ink, *at((-27, 0), (0, -8), (27, 0), (0, 31)))
    elif name == "orange":
        canvas.shape(ink, *at((0, -33), (30, 20), (-30, 20)))
    elif name == "yellow":
        canvas.shape(ink, *at(*star(0, 0, 37)))
    elif name == "green":
        canvas.line(ink, 17 * size, *at((-23, 0), (23, 0)))
        canvas.line(ink, 17 * size, *at((0, -23), (0, 23)))
    elif name == "blue":
        canvas.shape(ink, *at((-21, -21), (21, -21), (21, 21), (-21, 21)))
    elif name == "purple":
        canvas.shape(ink, *at((0, -32), (32, 0), (0, 32), (-32, 0)))
    elif name == "pink":
        canvas.oval(ink, 50, 50, 29 * size)
        canvas.oval(colours.CIRCLES[colour], 50, 50, 16 * size)
    else:
        canvas.oval(ink, 50, 50, 32 * size)
        canvas.oval(colours.CIRCLES[colour], *at((17, -12))[0], 26 * size)


def disc(colour: int, diameter: int, most_colours: int = 3) -> Picture:
    canvas = Canvas(diameter)
    canvas.box(colours.CIRCLES[colour], (-9, -9), (109, 109))
    symbol(canvas, colour)
    square = canvas.picture(most_colours)
    return Picture(square.pixels * _within(diameter, diameter), square.palette)


def minis(size: int) -> Picture:
    """Side by side: a small copy of each circle, a cross, and a blank."""
    inks = (*colours.CIRCLES, colours.FRONT, colours.BAD)
    tiles = []
    for colour in range(len(colours.CIRCLES)):
        circle = disc(colour, size, most_colours=2)
        indices = np.array([0, *(1 + inks.index(ink) for ink in circle.palette)])
        tiles.append(indices[circle.pixels])
    canvas = Canvas(size)
    canvas.line(colours.BAD, 20, (20, 20), (80, 80))
    canvas.line(colours.BAD, 20, (20, 80), (80, 20))
    tiles += [canvas.picture(1).pixels * len(inks), np.zeros((size, size), int)]
    return Picture(np.hstack(tiles), inks)


def hole(radius: int) -> Picture:
    return Picture(_within(2 * radius + 1, 2 * radius + 1) * 1, (colours.FRONT,))


def _band(inner: int, *widths: int) -> np.ndarray:
    """Rings of index 1, 2... outward from a clear centre `inner` pixels across."""
    size = inner + 2 * sum(widths)
    pixels = np.zeros((size, size), int)
    for index, width in enumerate(widths, 1):
        pixels[_within(size, inner + 2 * width) & ~_within(size, inner)] = index
        inner += 2 * width
    return pixels


def ring(radius: int) -> Picture:
    """The rim of a hole, lifted off the back."""
    return Picture(_band(2 * radius + 1, 2, 1), (colours.BACK, mix(colours.BACK, 0, 0.45)))


def chosen(radius: int) -> Picture:
    return Picture(_band(2 * radius + 3, 2), (colours.WHITE,))


def loupe_quarter(outer: int, glass: int, rim: int) -> Picture:
    pixels = _band(glass, (outer - glass) // 2 - rim - 1, rim, 1)
    return Picture(pixels[: outer // 2, : outer // 2], (colours.BACK, colours.BAD, 0))


def corners(radius: int, edge: int) -> Picture:
    """Four tiles that round off a board. The device sets the second colour, which is its edge's."""
    size = 2 * radius
    pixels = ~_within(size, size - 2 * edge) * 1 + _band(size - 2 * edge, edge)
    return Picture(pixels, (0, colours.WHITE))


def veil(radius: int) -> Picture:
    """Every other pixel of a hole, through which a circle shows that the back hides."""
    y, x = np.indices((2 * radius + 1,) * 2)
    return Picture(hole(radius).pixels * ((x + y) % 2 == 0), (colours.FRONT,))


def dot(size: int) -> Picture:
    """One of a row, from a hole to the circle that it missed. Its dark rim shows on any ground."""
    return Picture(_within(size, size) * 1 + _within(size, size - 2), (0, colours.BAD))


def brackets(unit: int) -> Picture:
    """Four small tiles: the cursor. Moving them redraws far less than one frame would."""
    size = 2 * (2 + 2 * unit)
    pixels = np.ones((size, size), int)
    pixels[unit:-unit, unit:-unit] = 0
    return Picture(pixels, (colours.WHITE,))


def barred(size: int) -> Picture:
    """The sign on a circle that has been tried with the one just chosen."""
    canvas = Canvas(size)
    canvas.oval(colours.WHITE, 50, 50, 50)
    canvas.oval(colours.CIRCLES[0], 50, 50, 41)
    canvas.box(colours.WHITE, (22, 42), (78, 58))
    return canvas.picture(3)


def board(height: int) -> Picture:
    """A board that has been won."""
    canvas = Canvas(height * 3 // 4, height)
    canvas.box(colours.FRONT, (0, 0), (75, 100), 14)
    canvas.box(colours.WHITE, (5, 5), (70, 95), 10)
    canvas.box(colours.BACK, (12, 12), (63, 88), 5)
    for x, y in ((28, 32), (47, 68)):
        canvas.oval(colours.FRONT, x, y, 10)
    return canvas.picture(3)
