"""The pictures that menus are made of: a white sign on a rounded square."""

import math
from collections.abc import Callable
from functools import partial

from exacto.draw import colours
from exacto_tools.payload.art.canvas import Canvas, mix, star
from exacto_tools.payload.art.icons import draw_bulb
from exacto_tools.payload.art.packing import Picture

WHITE, PURPLE, RED = colours.WHITE, colours.PURPLE, colours.CIRCLES[0]
ORANGE, GREEN, BLUE, GOLD = 0xEF6D08, 0x19AE63, 0x088AE6, 0xD69A00
PINK, TEAL, SLATE = 0xE6518C, 0x088A94, 0x5A5D6B


def tile(name: str, size: int) -> Picture:
    canvas = Canvas(size)
    ground, draw = (TILES | DAILY_TILES)[name]
    canvas.box(ground, (0, 0), (100, 100), 28)
    draw(canvas)
    return canvas.picture(3)


def _resume(canvas: Canvas) -> None:
    canvas.box(WHITE, (24, 26), (36, 74), 3)
    canvas.shape(WHITE, (45, 25), (83, 50), (45, 75))


def _play(canvas: Canvas) -> None:
    canvas.shape(WHITE, (33, 22), (80, 50), (33, 78))


def _person(canvas: Canvas) -> None:
    canvas.oval(WHITE, 50, 35, 16)
    canvas.box(WHITE, (25, 57), (75, 82), 12)


def _question(canvas: Canvas) -> None:
    canvas.arc(WHITE, 12, (50, 36), 15, (180, 430))
    canvas.line(WHITE, 12, (55, 50), (50, 54), (50, 59))
    canvas.oval(WHITE, 50, 78, 7.5)


def _star(canvas: Canvas) -> None:
    canvas.shape(WHITE, *star(50, 53, 37))


def _sliders(canvas: Canvas) -> None:
    for y, knob in ((29, 38), (50, 64), (71, 44)):
        canvas.line(WHITE, 6, (22, y), (78, y))
        canvas.oval(WHITE, knob, y, 9)


def _speaker(canvas: Canvas, on: bool) -> None:
    canvas.shape(WHITE, (17, 38), (31, 38), (50, 22), (50, 78), (31, 62), (17, 62))
    if on:
        for reach in (16, 32):
            canvas.arc(WHITE, 7, (48, 50), reach, (-45, 45))
    else:
        canvas.line(WHITE, 8, (62, 39), (83, 61))
        canvas.line(WHITE, 8, (62, 61), (83, 39))


def _to_and_fro(canvas: Canvas) -> None:
    for y, way in ((33, 1), (67, -1)):
        canvas.line(WHITE, 11, (50 - 28 * way, y), (50 + 12 * way, y))
        canvas.shape(WHITE, (50 + 8 * way, y - 19), (50 + 36 * way, y), (50 + 8 * way, y + 19))


def _target(canvas: Canvas) -> None:
    canvas.arc(WHITE, 9, (50, 50), 31, (0, 360))
    canvas.oval(WHITE, 50, 50, 14)


def _level(canvas: Canvas, level: int) -> None:
    """Three steps, lit as far as the level."""
    for step in range(3):
        colour = WHITE if step <= level else mix(TEAL, 0, 0.45)
        canvas.box(colour, (16 + 24 * step, 58 - 20 * step), (35 + 24 * step, 82), 3)


def _pile(canvas: Canvas) -> None:
    """The lower right is free for a number, as in `_flag` and `_robot`."""
    for y in (52, 39, 26):
        canvas.shape(PURPLE, (6, y + 4), (38, y - 12), (70, y + 4), (38, y + 21))
        canvas.shape(WHITE, (10, y), (38, y - 14), (66, y), (38, y + 14))


def _flag(canvas: Canvas) -> None:
    canvas.line(WHITE, 9, (24, 16), (24, 84))
    canvas.shape(WHITE, (24, 12), (74, 29), (24, 47))


def _robot(canvas: Canvas) -> None:
    canvas.line(WHITE, 6, (34, 12), (34, 24))
    canvas.box(WHITE, (10, 22), (56, 60), 8)
    for x in (22, 43):
        canvas.box(SLATE, (x - 5, 33), (x + 5, 44))


def _bulb(canvas: Canvas, lit: bool) -> None:
    draw_bulb(canvas, WHITE if lit else mix(SLATE, 0, 0.5), 50, 50, 72)


def _plus(canvas: Canvas) -> None:
    canvas.line(WHITE, 12, (28, 50), (72, 50))
    canvas.line(WHITE, 12, (50, 28), (50, 72))


def _minus(canvas: Canvas) -> None:
    canvas.line(WHITE, 14, (26, 50), (74, 50))


def _podium(canvas: Canvas) -> None:
    for left, top in ((16, 46), (40, 22), (64, 60)):
        canvas.box(WHITE, (left, top), (left + 20, 80), 2)


def _house(canvas: Canvas) -> None:
    canvas.shape(WHITE, (50, 16), (86, 50), (14, 50))
    canvas.shape(
        WHITE, (26, 48), (74, 48), (74, 82), (58, 82), (58, 60), (42, 60), (42, 82), (26, 82)
    )


def _globe(canvas: Canvas) -> None:
    canvas.oval(WHITE, 50, 50, 39)
    for colour, wide in ((TEAL, 32), (WHITE, 20), (TEAL, 13)):
        canvas.oval(colour, 50, 50, wide, 37 if colour == WHITE else 32)
    canvas.line(WHITE, 7, (16, 50), (84, 50))


def _calendar(canvas: Canvas) -> None:
    canvas.box(WHITE, (19, 24), (81, 82), 8)
    for x in (35, 65):
        canvas.line(WHITE, 9, (x, 17), (x, 26))
    canvas.box(RED, (26, 40), (74, 75), 3)
    canvas.shape(WHITE, *star(50, 59, 17))


def _tick(canvas: Canvas) -> None:
    canvas.line(WHITE, 14, (25, 54), (43, 72), (76, 30))


def _nearly(canvas: Canvas) -> None:
    for y in (37, 63):
        wave = [(24 + 52 * at / 16, y - 7 * math.sin(at * math.pi / 8)) for at in range(17)]
        canvas.line(WHITE, 11, *wave)


def _cross(canvas: Canvas) -> None:
    canvas.line(WHITE, 14, (30, 30), (70, 70))
    canvas.line(WHITE, 14, (30, 70), (70, 30))


def _dot(canvas: Canvas) -> None:
    canvas.oval(colours.GREY, 50, 50, 9)


Tiles = dict[str, tuple[int, Callable[[Canvas], None]]]
TILES: Tiles = {
    "resume": (ORANGE, _resume),
    "play": (GREEN, _play),
    "solo": (BLUE, _person),
    "how_to": (PURPLE, _question),
    "top_ten": (GOLD, _star),
    "sound": (PINK, partial(_speaker, on=True)),
    "muted": (SLATE, partial(_speaker, on=False)),
    "language": (TEAL, _globe),
    "operator": (SLATE, _sliders),
    "turns": (BLUE, _to_and_fro),
    "closest": (PINK, _target),
    "easy": (TEAL, partial(_level, level=0)),
    "normal": (TEAL, partial(_level, level=1)),
    "hard": (TEAL, partial(_level, level=2)),
    "pile": (PURPLE, _pile),
    "flag": (PURPLE, _flag),
    "robot": (SLATE, _robot),
    "helped": (GOLD, partial(_bulb, lit=True)),
    "unhelped": (SLATE, partial(_bulb, lit=False)),
    "add": (colours.PANEL, _plus),
    "leave": (RED, _minus),
    "standings": (GOLD, _podium),
    "home": (BLUE, _house),
}
MARKS: Tiles = {
    "fit": (GREEN, _tick),
    "near": (GOLD, _nearly),
    "wide": (RED, _cross),
    "to_come": (colours.PANEL, _dot),
}
DAILY_TILES: Tiles = {"today": (RED, _calendar)} | MARKS
