"""Pictures as the art file holds them."""

import struct
from dataclasses import dataclass

import numpy as np

from exacto.pack import ART_KIND, PICTURE
from exacto_tools.payload import pack


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray  # rows of palette indices; 0 is transparent
    palette: tuple[int, ...]  # the colours of index 1 and up


def packed(pictures: dict[str, Picture]) -> bytes:
    items = {name: _item(picture) for name, picture in pictures.items()}
    return pack.build(ART_KIND, items, "pictures")


def _item(picture: Picture) -> bytes:
    (height, width), colours = picture.pixels.shape, len(picture.palette)
    bits = 1 if colours < 2 else 2 if colours < 4 else 4
    palette = b"".join(colour.to_bytes(3, "big") for colour in picture.palette)
    return (
        struct.pack(PICTURE, width, height, bits, colours) + palette + _rows(picture.pixels, bits)
    )


def _rows(pixels: np.ndarray, bits: int) -> bytes:
    """The first pixel goes in the low bits and each row fills whole bytes, as readinto expects."""
    planes = np.unpackbits(pixels.astype(np.uint8)[..., None], -1, bits, bitorder="little")
    return np.packbits(planes.reshape(len(pixels), -1), axis=1, bitorder="little").tobytes()
