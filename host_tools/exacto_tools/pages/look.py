"""The game's colours and pictures, in the forms that a page can hold."""

import io
from base64 import b64encode
from functools import cache

import numpy as np
from PIL import Image

from exacto.draw import colours
from exacto_tools.pages import typeface
from exacto_tools.pages.rendering import Look
from exacto_tools.payload.art import icons, pieces, tiles
from exacto_tools.payload.art.canvas import channels
from exacto_tools.payload.art.packing import Picture

LOGO_WIDTH = 640
ICON_SIZE = 96
PHOTO_ZOOM = 4
COLOURS = ("FRONT", "BACK", "PANEL", "GREY", "GOLD", "BLACK")
TILES = ("solo", "helped", "language")


def colour(name: str) -> str:
    return f"#{getattr(colours, name):06x}"


@cache
def for_pages() -> Look:
    cup = icons.cup(ICON_SIZE).pixels
    discs = (pieces.disc(circle, ICON_SIZE // 2) for circle in range(len(colours.CIRCLES)))
    return Look(
        colours={name.lower(): colour(name) for name in COLOURS},
        icon=_address_of(_rgba(tiles.tile("top_ten", 32))),
        logo=_address_of(np.asarray(logo_image(LOGO_WIDTH))),
        cups=[_address_of(_rgba(Picture(cup, (metal,)))) for metal in colours.MEDALS],
        circles=[_address_of(_rgba(disc)) for disc in discs],
        tiles={name: _address_of(_rgba(tiles.tile(name, ICON_SIZE))) for name in TILES},
        font=typeface.address(),
        letters=typeface.LETTERS,
    )


def photo(screen: Image.Image) -> str:
    """Enlarged here, since a browser or a printer would blur its pixels."""
    return _address_of(np.asarray(screen).repeat(PHOTO_ZOOM, 0).repeat(PHOTO_ZOOM, 1))


def logo_image(width: int) -> Image.Image:
    return Image.fromarray(np.hstack([_rgba(letter) for letter in icons.logo(width)]))


def image_of(picture: Picture) -> Image.Image:
    return Image.fromarray(_rgba(picture))


def as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _address_of(pixels: np.ndarray) -> str:
    return f"data:image/png;base64,{b64encode(as_png(Image.fromarray(pixels))).decode()}"


def _rgba(picture: Picture) -> np.ndarray:
    palette = [(0, 0, 0, 0), *((*channels(colour), 255) for colour in picture.palette)]
    return np.array(palette, np.uint8)[picture.pixels]
