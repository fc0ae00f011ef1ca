"""The game's letters as a web font: the same dots, joined by the same round strokes."""

import cmath
import io
from base64 import b64encode

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph, flagOverlapSimple

from exacto.draw.letters import FIRST_CODE, OVER_CAPITAL, OVER_SMALL, spelt
from exacto_tools.payload.art import font
from exacto_tools.payload.art.font import Dots
from exacto_tools.payload.words.likenesses import IN_THE_FONT

LETTERS = "".join(map(chr, range(32, 127))) + IN_THE_FONT
EM, WIDTH, DOT = 1000, 600, 100  # a capital is seven dots tall
ACROSS = 92  # from one dot to the next
STROKE, LONE_DOT = 57, 72  # radii
LIFTS = {OVER_SMALL: 0.7 * DOT, OVER_CAPITAL: 2.6 * DOT}


def address() -> str:
    dots = [dots for _, dots in font.glyphs()]
    glyphs = {".notdef": _glyph("?", dots)}
    glyphs |= {f"uni{ord(letter):04X}": _glyph(letter, dots) for letter in LETTERS}
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): f"uni{ord(letter):04X}" for letter in LETTERS})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (WIDTH, one.xMin) for name, one in glyphs.items()})
    builder.setupHorizontalHeader(ascent=EM, descent=-3 * DOT)
    builder.setupNameTable({"familyName": "Exacto", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=EM, usWinDescent=3 * DOT, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=0, modified=0)  # so that the same scores give the same page
    builder.font.flavor = "woff"
    woff = io.BytesIO()
    builder.save(woff)
    return f"data:font/woff;base64,{b64encode(woff.getvalue()).decode()}"


def _glyph(letter: str, dots_by_code: list[Dots]) -> Glyph:
    pen = TTGlyphPen(None)
    codes, accents = spelt(letter)
    _draw(pen, dots_by_code[codes[0] - FIRST_CODE], 0)
    for _, code, place in accents:
        _draw(pen, dots_by_code[code - FIRST_CODE], LIFTS.get(place, 0))
    glyph = pen.glyph()
    if glyph.numberOfContours:
        glyph.flags[0] |= flagOverlapSimple
    return glyph


def _draw(pen: TTGlyphPen, dots: Dots, lift: float) -> None:
    def centre(x: int, y: int) -> complex:
        return complex(WIDTH / 2 + (x - 2) * ACROSS, (6.5 - y) * DOT + lift)

    for dot in sorted(dots):
        if font.is_lonely(dot, dots):
            _stroke(pen, centre(*dot), centre(*dot), LONE_DOT)
        for other in font.joined_to(dot, dots):
            _stroke(pen, centre(*dot), centre(*other), STROKE)


def _stroke(pen: TTGlyphPen, start: complex, end: complex, radius: float) -> None:
    """Half an octagon round each end, whose corners a TrueType curve rounds off."""
    reach, heading = radius / cmath.cos(cmath.pi / 8).real, cmath.phase(end - start)
    turns = (heading + (3 - 2 * corner) * cmath.pi / 8 for corner in range(8))
    corners = [(end, start)[at // 4] + cmath.rect(reach, turn) for at, turn in enumerate(turns)]
    pen.qCurveTo(*((corner.real, corner.imag) for corner in corners), None)
    pen.closePath()
