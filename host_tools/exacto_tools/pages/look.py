"""The game's colours and pictures, in the forms that a page can hold."""

import io
from base64 import b64encode

import numpy as np
from PIL import Image

from exacto.draw import colours
from exacto_tools.payload.art import icons, pieces, tiles
from exacto_tools.payload.art.canvas import channels
from exacto_tools.payload.art.packing import Picture

LOGO_WIDTH = 640
ICON_SIZE = 96
PHOTO_ZOOM = 4


def colour(name: str) -> str:
    return f"#{getattr(colours, name):06x}"


def logo() -> str:
    """Its edges are blended with black, so it needs a dark ground."""
    return _address_of(np.asarray(logo_image(LOGO_WIDTH)))


def cups() -> list[str]:
    """Gold, silver and bronze."""
    pixels = icons.cup(ICON_SIZE).pixels
    return [_address_of(_rgba(Picture(pixels, (metal,)))) for metal in colours.MEDALS]


def circles() -> list[str]:
    discs = (pieces.disc(colour, ICON_SIZE // 2) for colour in range(len(colours.CIRCLES)))
    return [_address_of(_rgba(disc)) for disc in discs]


def tile(name: str, size: int = ICON_SIZE) -> str:
    return _address_of(_rgba(tiles.tile(name, size)))


def photo(screen: Image.Image) -> str:
    """Enlarged here, since a browser or a printer would blur its pixels."""
    return _address_of(np.asarray(screen).repeat(PHOTO_ZOOM, 0).repeat(PHOTO_ZOOM, 1))


def logo_image(width: int) -> Image.Image:
    return Image.fromarray(np.hstack([_rgba(letter) for letter in icons.logo(width)]))


def image_of(picture: Picture) -> Image.Image:
    return Image.fromarray(_rgba(picture))


def _address_of(pixels: np.ndarray) -> str:
    png = io.BytesIO()
    Image.fromarray(pixels).save(png, "PNG")
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


def _rgba(picture: Picture) -> np.ndarray:
    palette = [(0, 0, 0, 0), *((*channels(colour), 255) for colour in picture.palette)]
    return np.array(palette, np.uint8)[picture.pixels]
