"""Filling and copying bitmaps."""

from exacto_tools.web.device.displayio import Bitmap, note_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def readinto(bitmap: Bitmap, file: "BinaryIO", bits_per_pixel: int) -> None:
    note_change()
    row_bytes = (bitmap.width * bits_per_pixel + 7) // 8
    bitmap.pixels.unpack(file.read(row_bytes * bitmap.height).hex(), bits_per_pixel)


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    note_change()
    bitmap.pixels.fill(x1, y1, x2, y2, value)


def blit(
    target: Bitmap, source: Bitmap, x: int, y: int, *, x1: int, y1: int, skip_source_index: int
) -> None:
    note_change()
    target.pixels.copy(source.pixels, x, y, x1, y1, skip_source_index)
