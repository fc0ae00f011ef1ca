"""The pictures that stand for the site elsewhere: on a home screen, and under a shared link."""

from PIL import Image, ImageDraw

from exacto.draw import colours
from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.deck import DeckFile
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.pages import look
from exacto_tools.payload.art import pieces
from exacto_tools.web.views import TABLE, views

LINK_SIZE = (1200, 630)
_ZOOM = 1.6  # of the boards
_OVERSAMPLE = 2


def icon(size: int) -> bytes:
    """A corner of a front. Its circles lie where no phone's mask cuts."""
    front = Image.new("RGB", (size, size), look.colour("FRONT"))
    for circle, x, y in ((0, 32, 40), (2, 66, 34), (4, 54, 69)):  # in percent
        _lay_disc(front, circle, size * x // 100, size * y // 100, size * 14 // 100)
    return look.as_png(front)


def for_a_link() -> bytes:
    """The logo over two boards. They are a demonstration's, and so give nothing away."""
    width, height = (side * _OVERSAMPLE for side in LINK_SIZE)
    picture = Image.new("RGB", (width, height))
    logo = look.logo_image(width // 2)
    picture.paste(logo, ((width - logo.width) // 2, height // 24), logo)
    file = DeckFile(str(BOARDS_DATA / f"{views()[TABLE].size}.demo"))
    deal, pen = Deal(file.deck(0, 0), 0, 1, file, Chance(1)), ImageDraw.Draw(picture)
    across, down, radius = (_enlarged(length) for length in (*file.board, file.radius))
    front, back, top = width // 2 - across - radius, width // 2 + radius, height * 23 // 24 - down
    for left, name in ((front, "FRONT"), (back, "BACK")):
        pen.rounded_rectangle((left, top, left + across, top + down), radius, look.colour(name))
    for colour in range(len(colours.CIRCLES)):
        x, y = map(_enlarged, deal.circles[colour])
        _lay_disc(picture, colour, front + x, top + y, radius)
    for x, y in deal.holes:
        pen.circle((back + _enlarged(x), top + _enlarged(y)), radius, look.colour("FRONT"))
    return look.as_png(picture.reduce(_OVERSAMPLE).quantize())


def _enlarged(length: int) -> int:
    return round(length * _ZOOM * _OVERSAMPLE)


def _lay_disc(ground: Image.Image, colour: int, x: int, y: int, radius: int) -> None:
    disc = look.image_of(pieces.disc(colour, 2 * radius))
    ground.paste(disc, (x - radius, y - radius), disc)
