"""The logo and the pictures on menus."""

from exacto.draw import colours
from exacto_tools.payload.art.canvas import Canvas, mix, star
from exacto_tools.payload.art.packing import Picture
from exacto_tools.payload.art.pieces import symbol

WHITE = colours.WHITE
MENU = {
    "resume": 0xEF6D08,
    "play": 0x19AE63,
    "solo": 0x088AE6,
    "how_to": 0x8C3CEF,
    "top_ten": 0xD69A00,
    "sound": 0xE6518C,
    "muted": 0x5A5D6B,
    "operator": 0x5A5D6B,
}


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


def menu_icon(name: str, size: int) -> Picture:
    canvas = Canvas(size)
    ground = MENU[name]
    canvas.box(ground, (0, 0), (100, 100), 28)
    if name == "resume":
        canvas.box(WHITE, (24, 26), (36, 74), 3)
        canvas.shape(WHITE, (45, 25), (83, 50), (45, 75))
    elif name == "play":
        canvas.shape(WHITE, (33, 22), (80, 50), (33, 78))
    elif name == "solo":
        canvas.oval(WHITE, 50, 35, 16)
        canvas.box(WHITE, (25, 57), (75, 82), 12)
    elif name == "how_to":
        canvas.arc(WHITE, 12, (50, 36), 15, (180, 430))
        canvas.line(WHITE, 12, (55, 50), (50, 54), (50, 59))
        canvas.oval(WHITE, 50, 78, 7.5)
    elif name == "top_ten":
        canvas.shape(WHITE, *star(50, 53, 37))
    elif name == "operator":
        for y, knob in ((29, 38), (50, 64), (71, 44)):
            canvas.line(WHITE, 6, (22, y), (78, y))
            canvas.oval(WHITE, knob, y, 9)
    else:
        canvas.shape(WHITE, (17, 38), (31, 38), (50, 22), (50, 78), (31, 62), (17, 62))
        if name == "sound":
            canvas.arc(WHITE, 7, (48, 50), 16, (-45, 45))
            canvas.arc(WHITE, 7, (48, 50), 32, (-45, 45))
        else:
            canvas.line(WHITE, 8, (62, 39), (83, 61))
            canvas.line(WHITE, 8, (62, 61), (83, 39))
    return canvas.picture(3)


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


def missed(size: int) -> Picture:
    """For a hole that shows nothing of the circle."""
    canvas = Canvas(size)
    canvas.line(colours.BAD, 20, (12, 12), (88, 88))
    canvas.line(colours.BAD, 20, (12, 88), (88, 12))
    return canvas.picture(1)


def key(size: int) -> Picture:
    """A button, on which the device writes its letter. Square, so as not to pass for a circle."""
    canvas = Canvas(size)
    canvas.box(WHITE, (0, 0), (100, 100), 26)
    return canvas.picture(3, on_black=True)


def pointer(size: int) -> Picture:
    canvas = Canvas(size)
    canvas.shape(colours.GOLD, (4, -4), (104, 50), (4, 104))
    return canvas.picture(3, on_black=True)


def battery(unit: int) -> Picture:
    canvas = Canvas(12 * unit, 7 * unit)
    canvas.box(colours.BAD, (0, 0), (157, 100), 14)
    canvas.box(colours.BAD, (150, 29), (171, 71))
    canvas.box(0, (14, 14), (143, 86))
    canvas.box(colours.BAD, (29, 29), (57, 71))
    return canvas.picture(2)
