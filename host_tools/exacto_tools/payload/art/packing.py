"""Pictures as the art file holds them."""

import struct
from dataclasses import dataclass

import numpy as np

from exacto.draw import art_file


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray  # rows of palette indices; 0 is transparent
    palette: tuple[int, ...]  # the colours of index 1 and up


def pack(pictures: dict[str, Picture]) -> bytes:
    start = len(art_file.MAGIC) + 1 + art_file.ENTRY_BYTES * len(pictures)
    index = blobs = b""
    for name, picture in pictures.items():
        palette = (0, *picture.palette)
        plain = b"".join(colour.to_bytes(3, "big") for colour in palette)
        blob = plain + _rows(picture.pixels, art_file.bits_for(len(palette)))
        height, width = picture.pixels.shape
        index += art_file.tag(name) + struct.pack("<H", start + len(blobs))
        if index.index(art_file.tag(name)) != len(index) - art_file.ENTRY_BYTES:
            raise ValueError(f"The index would confuse {name!r} with another picture: rename it.")
        blobs += struct.pack(art_file.PICTURE, width, height, len(palette)) + blob
    return art_file.MAGIC + bytes([len(pictures)]) + index + blobs


def _rows(pixels: np.ndarray, bits: int) -> bytes:
    """The first pixel goes in the low bits and each row fills whole bytes, as readinto expects."""
    planes = np.unpackbits(pixels.astype(np.uint8)[..., None], -1, bits, bitorder="little")
    return np.packbits(planes.reshape(len(pixels), -1), axis=1, bitorder="little").tobytes()
