"""The players: a face each, so that a child who cannot read knows whose turn it is."""

from collections.abc import Callable

from exacto.draw import colours
from exacto_tools.payload.art.canvas import Canvas, Point, mix
from exacto_tools.payload.art.packing import Picture

INK = 0x211819
CREAM = 0xFFF3DE
SIDES = (-1, 1)


def animal(which: int, size: int) -> Picture:
    canvas = Canvas(size)
    DRAWINGS[colours.PLAYER_NAMES[which]](canvas, colours.PLAYERS[which])
    return canvas.picture(7 if size < 40 else 15)


def robot(which: int, size: int) -> Picture:
    """With its animal's colour and ears, so that a colour-blind player can tell them apart."""
    canvas, body, name = Canvas(size), colours.PLAYERS[which], colours.PLAYER_NAMES[which]
    canvas.box(body, (10, 32), (90, 97), 12)
    canvas.box(body, (0, 54), (100, 76), 6)
    for side in SIDES:
        _robot_ear(canvas, name, body, side)
    canvas.line(colours.WHITE, 8, (50, 30), (50, 14))
    canvas.oval(colours.WHITE, 50, 11, 11)
    canvas.box(INK, (18, 42), (82, 70), 10)
    canvas.box(INK, (33, 79), (67, 88), 4)
    for side in SIDES:
        canvas.oval(colours.WHITE, 50 + 16 * side, 56, 8)
    return canvas.picture(3)


def _robot_ear(canvas: Canvas, name: str, body: int, side: int) -> None:
    def at(*offsets: Point) -> list[Point]:
        return [(50 + across * side, y) for across, y in offsets]

    if name == "Fox":
        canvas.shape(body, *at((40, 0), (40, 44), (10, 34)))
    elif name == "Frog":
        canvas.oval(body, 50 + 25 * side, 24, 16)
        canvas.oval(colours.WHITE, 50 + 25 * side, 23, 10)
        canvas.oval(INK, 50 + 25 * side, 23, 5)
    elif name == "Pig":
        canvas.shape(body, *at((16, 34), (24, 18), (50, 20), (50, 40)))
    elif name == "Owl":
        canvas.line(body, 8, *at((20, 34), (44, 12)))
    elif name == "Bear":
        canvas.oval(body, 50 + 33 * side, 26, 16)
    else:
        canvas.shape(body, *at((28, 10), (42, 40), (12, 34)))
        canvas.shape(colours.WHITE, *at((28, 21), (33, 34), (22, 34)))


def paw(height: int) -> Picture:
    """Raised, at the right of a face. The first colour is the fur's, which the device changes."""
    canvas = Canvas(height * 2 // 3, height)
    canvas.line(colours.GREY, 24, (13, 86), (40, 34))
    canvas.oval(colours.GREY, 42, 26, 24)
    canvas.oval(CREAM, 43, 27, 11)
    return canvas.picture(2)


def _eyes(canvas: Canvas, apart: float, y: float, size: float = 6.5) -> None:
    for side in SIDES:
        canvas.oval(INK, 50 + apart * side, y, size)
        canvas.oval(CREAM, 48 + apart * side, y - 2, size / 3.2)


def _fox(canvas: Canvas, fur: int) -> None:
    for side in SIDES:
        canvas.shape(fur, (50 + 44 * side, 2), (50 + 44 * side, 52), (50 + 6 * side, 26))
        canvas.shape(INK, (50 + 38 * side, 14), (50 + 38 * side, 38), (50 + 21 * side, 26))
    canvas.oval(fur, 50, 54, 46, 33)
    for side in SIDES:
        canvas.shape(
            CREAM,
            (50 + 50 * side, 58),
            (50 + 32 * side, 85),
            (50, 98),
            (50, 86),
            (50 + 18 * side, 64),
        )
    canvas.oval(INK, 50, 87, 8, 6.5)
    _eyes(canvas, 20, 53)


def _frog(canvas: Canvas, skin: int) -> None:
    canvas.oval(skin, 50, 62, 49, 34)
    for side in SIDES:
        canvas.oval(skin, 50 + 24 * side, 27, 21)
        canvas.oval(CREAM, 50 + 24 * side, 27, 14)
        canvas.oval(colours.PLAYERS[2], 50 + 36 * side, 60, 6, 5)
    canvas.arc(INK, 5, (50, 46), 32, (40, 140))
    _eyes(canvas, 23, 28, 8)


def _pig(canvas: Canvas, skin: int) -> None:
    deep = 0xEF618C
    for side in SIDES:
        canvas.shape(deep, (50 + 47 * side, 5), (50 + 42 * side, 46), (50 + 8 * side, 18))
    canvas.oval(skin, 50, 56, 46, 41)
    canvas.oval(deep, 50, 68, 21, 15)
    for side in SIDES:
        canvas.oval(INK, 50 + 8 * side, 68, 3.5, 5.5)
    _eyes(canvas, 22, 45)


def _owl(canvas: Canvas, feathers: int) -> None:
    for side in SIDES:
        canvas.shape(feathers, (50 + 45 * side, 3), (50 + 44 * side, 50), (50, 22))
    canvas.oval(feathers, 50, 56, 46, 42)
    for side in SIDES:
        canvas.oval(CREAM, 50 + 20 * side, 49, 20)
    canvas.shape(colours.GOLD, (39, 65), (50, 58), (61, 65), (50, 84))
    _eyes(canvas, 19, 49, 10)


def _bear(canvas: Canvas, fur: int) -> None:
    muzzle = mix(fur, CREAM, 0.7)
    for side in SIDES:
        canvas.oval(fur, 50 + 31 * side, 21, 18)
        canvas.oval(muzzle, 50 + 31 * side, 21, 9)
    canvas.oval(fur, 50, 57, 45, 41)
    canvas.oval(muzzle, 50, 73, 21, 18)
    canvas.oval(INK, 50, 66, 9, 6.5)
    canvas.arc(INK, 3, (50, 70), 11, (40, 140))
    _eyes(canvas, 20, 48)


def _cat(canvas: Canvas, fur: int) -> None:
    pink = colours.PLAYERS[2]
    for side in SIDES:
        canvas.shape(fur, (50 + 40 * side, 2), (50 + 45 * side, 55), (50 + 4 * side, 28))
        canvas.shape(pink, (50 + 35 * side, 15), (50 + 37 * side, 38), (50 + 19 * side, 29))
    canvas.oval(fur, 50, 60, 47, 37)
    for side in SIDES:
        canvas.arc(INK, 3, (50 + 7 * side, 72), 7, (10, 170))
        for droop in (64, 76):
            canvas.line(CREAM, 2.5, (50 + 27 * side, 35 + droop / 2), (50 + 46 * side, droop))
    canvas.shape(INK, (43, 63), (57, 63), (50, 72))
    _eyes(canvas, 20, 52, 7.5)


DRAWINGS: dict[str, Callable[[Canvas, int], None]] = {
    "Fox": _fox,
    "Frog": _frog,
    "Pig": _pig,
    "Owl": _owl,
    "Bear": _bear,
    "Cat": _cat,
}
