"""The logo, and the signs that stand by themselves."""

from exacto.draw import colours
from exacto.draw.metrics import Metrics
from exacto_tools.payload.art.canvas import Canvas, mix, star
from exacto_tools.payload.art.packing import Picture
from exacto_tools.payload.art.pieces import symbol

WHITE = colours.WHITE


def logo(width: int) -> list[Picture]:
    """EXACT in the circles' colours, and an O that is a hole with a circle exactly in it.

    A picture a letter, since four colours take half the memory of sixteen.
    """
    height, stroke, top, foot = width // 5, 19, 16, 84
    e, x, a, c, t, o = (
        Canvas(height * share // 100, height) for share in (72, 80, 86, 84, 78, 102)
    )
    red, orange, yellow, green, blue = colours.LETTERING[:5]
    e.line(red, stroke, (56, top), (14, top), (14, foot), (56, foot))
    e.line(red, stroke, (14, 50), (48, 50))
    x.line(orange, stroke, (13, top), (65, foot))
    x.line(orange, stroke, (65, top), (13, foot))
    a.line(yellow, stroke, (13, foot), (42, top), (71, foot))
    a.line(yellow, 15, (24, 67), (60, 67))
    c.arc(green, stroke, (45, 50), 35, (48, 312))
    t.line(blue, stroke, (11, top), (65, top))
    t.line(blue, stroke, (38, top), (38, foot))
    o.oval(colours.BACK, 50, 50, 49)
    o.oval(colours.CIRCLES[0], 50, 50, 32)
    symbol(o, 0, size=0.68)
    return [letter.picture(3, on_black=True) for letter in (e, x, a, c, t)] + [o.picture(3)]


def trophy(size: int) -> Picture:
    canvas = Canvas(size)
    shade = mix(colours.GOLD, 0x8C4500, 0.45)
    canvas.arc(shade, 7, (22, 28), 15, (70, 290))
    canvas.arc(shade, 7, (78, 28), 15, (-110, 110))
    canvas.box(shade, (43, 55), (57, 85))
    canvas.oval(colours.GOLD, 50, 34, 28, 32)
    canvas.box(colours.GOLD, (22, 2), (78, 36), 3)
    canvas.box(colours.GOLD, (27, 82), (73, 98), 5)
    canvas.shape(WHITE, *star(50, 32, 18))
    return canvas.picture(7, on_black=True)


def cup(size: int) -> Picture:
    """The first colour is the metal's, which the device may change."""
    canvas = Canvas(size)
    canvas.box(colours.GOLD, (26, 4), (74, 36), 3)
    canvas.oval(colours.GOLD, 50, 34, 24, 28)
    canvas.arc(colours.GOLD, 8, (24, 28), 15, (80, 280))
    canvas.arc(colours.GOLD, 8, (76, 28), 15, (-100, 100))
    canvas.box(colours.GOLD, (43, 55), (57, 88))
    canvas.box(colours.GOLD, (27, 84), (73, 100), 5)
    return canvas.picture(1)


def cross(size: int) -> Picture:
    canvas = Canvas(size)
    canvas.line(colours.BAD, 22, (12, 12), (88, 88))
    canvas.line(colours.BAD, 22, (12, 88), (88, 12))
    return canvas.picture(3, on_black=True)


def tick(size: int) -> Picture:
    canvas = Canvas(size)
    canvas.line(colours.GOOD, 20, (11, 56), (38, 84), (89, 16))
    return canvas.picture(3, on_black=True)


def draw_bulb(canvas: Canvas, glass: int, x: float, y: float, size: float) -> None:
    canvas.oval(glass, x, y - 0.18 * size, 0.32 * size)
    canvas.box(glass, (x - 0.15 * size, y), (x + 0.15 * size, y + 0.26 * size))
    canvas.box(WHITE, (x - 0.15 * size, y + 0.33 * size), (x + 0.15 * size, y + 0.5 * size))


def bulb(height: int) -> Picture:
    """The sign of a helped player. A black edge sets the bulb off from any fur."""
    canvas = Canvas(height * 4 // 5 | 1, height)
    x = 50 * canvas.size[0] / height
    canvas.oval(0, x, 40, 41)
    canvas.box(0, (x - 25, 50), (x + 25, 100), 8)
    draw_bulb(canvas, colours.CIRCLES[2], x, 50, 86)
    return canvas.picture(3)


def secret(size: int) -> Picture:
    """A padlock."""
    canvas = Canvas(size)
    canvas.box(0, (4, 34), (96, 100), 16)
    canvas.arc(WHITE, 13, (50, 32), 22, (160, 380))
    canvas.box(colours.GOLD, (12, 42), (88, 94), 10)
    canvas.line(0, 14, (50, 60), (50, 76))
    return canvas.picture(3)


def paused(size: int) -> Picture:
    canvas = Canvas(size)
    for left in (14, 60):
        canvas.box(colours.GREY, (left, 4), (left + 26, 96), 9)
    return canvas.picture(3, on_black=True)


def stretch(height: int, too_long: bool) -> Picture:
    """Two holes, and under them a pair that is too long or too short."""
    canvas = Canvas(height * 7 // 4, height)
    colour, reach = (colours.TOO_LONG, 72) if too_long else (colours.TOO_SHORT, 17)
    canvas.box(colours.BACK, (22, 0), (153, 44), 12)
    canvas.line(colour, 10, (87 - reach, 78), (87 + reach, 78))
    for side in (-1, 1):
        canvas.oval(0, 87 + 44 * side, 22, 14)
        canvas.oval(colour, 87 + reach * side, 78, 15)
    return canvas.picture(3)


def rule(width: int) -> Picture:
    """Two circles, an equals sign, and a back whose two holes are as far apart."""
    canvas = Canvas(width, width * 2 // 9)
    canvas.line(WHITE, 10, (28, 50), (132, 50))
    canvas.oval(colours.LETTERING[4], 28, 50, 28)
    canvas.oval(colours.LETTERING[4], 132, 50, 28)
    for y in (34, 66):
        canvas.box(WHITE, (184, y - 6), (232, y + 6))
    canvas.box(colours.BACK, (256, 0), (450, 100), 18)
    canvas.line(WHITE, 10, (301, 50), (405, 50))
    for x in (301, 405):
        canvas.oval(None, x, 50, 28)
    return canvas.picture(3)


def key(metrics: Metrics, letters: int, held: bool) -> Picture:
    """A button, on which the device writes its letters. Square, so as not to pass for a circle.

    One that must be held ends in three dots, each on whole pixels so that they stay apart.
    """
    width, height = metrics.key_width(letters + held), metrics.key_width(1)
    canvas = Canvas(width, height)
    canvas.box(WHITE, (0, 0), (100 * width / height, 100), 26)
    picture, dot = canvas.picture(3, on_black=True), metrics.unit
    for at in range(3 if held else 0):
        x, y = width - 2 - dot - at * (2 * dot), height * 3 // 4 - dot + 1
        picture.pixels[y : y + dot, x : x + dot] = 0
    return picture


def pointer(size: int) -> Picture:
    canvas = Canvas(size)
    canvas.shape(colours.GOLD, (4, -4), (104, 50), (4, 104))
    return canvas.picture(3, on_black=True)


def battery(height: int) -> Picture:
    """Upright, to fit the corner of a crowded bar."""
    canvas = Canvas(height * 7 // 12, height)
    canvas.box(colours.BAD, (0, 8), (58, 100), 8)
    canvas.box(colours.BAD, (17, 0), (41, 12))
    canvas.box(0, (8, 17), (50, 92))
    canvas.box(colours.BAD, (17, 67), (41, 83))
    return canvas.picture(2)
