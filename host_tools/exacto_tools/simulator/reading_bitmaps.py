"""Reads a picture into one of Blinka's bitmaps all at once. Blinka goes pixel by pixel."""

from typing import Any, BinaryIO

import numpy as np

DEPTHS = (1, 2, 4)  # of the files and the bitmaps that this can handle


def read_packed(bitmap: Any, file: BinaryIO, bits_per_pixel: int) -> None:
    """As `bitmaptools.readinto` with no options."""
    width, height, depth = bitmap.width, bitmap.height, bitmap._bits_per_value
    size = (width * bits_per_pixel + 7) // 8 * height
    data = file.read(size)
    if len(data) < size:
        raise EOFError
    # In a file, the first pixel has the lowest bits of a byte.
    rows = np.frombuffer(data, np.uint8).reshape(height, -1, 1)
    pixels = (rows >> np.arange(0, 8, bits_per_pixel)).reshape(height, -1)[:, :width]
    # In a bitmap, it has the highest bits of a word.
    padded = np.zeros((height, bitmap._stride * 32 // depth), np.int64)
    padded[:, :width] = pixels & (1 << min(bits_per_pixel, depth)) - 1
    words = padded.reshape(-1, 32 // depth) << np.arange(32 - depth, -1, -depth)
    np.asarray(bitmap._data)[:] = words.sum(axis=1)
    bitmap.dirty(0, 0, width, height)
