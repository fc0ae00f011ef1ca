"""The back, turned and laid on the front, with its holes really cut out."""

import bitmaptools
import displayio

from exacto.colours import BACK
from exacto.draw.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BAND_PIXELS = 2400  # what can be cut and drawn in a thirtieth of a second
BAND_ROWS = 24


def stamp(target: displayio.Bitmap, source: displayio.Bitmap, x: int, y: int) -> None:
    """Copy all but colour 0. `blit` refuses a source that hangs over the top or left."""
    if -source.width < x < target.width and -source.height < y < target.height:
        left, top = max(x, 0), max(y, 0)
        bitmaptools.blit(target, source, left, top, x1=left - x, y1=top - y, skip_source_index=0)


def bands(
    table: Table, holes: list[tuple[int, int]], onto: list[tuple[int, int]]
) -> "Iterator[displayio.TileGrid]":
    """The back with `holes` moved `onto` two places, in strips from the first hole outward."""
    (from_x, from_y), (to_x, to_y) = holes[0], onto[0]
    old_x, old_y = holes[1][0] - from_x, holes[1][1] - from_y
    new_x, new_y = onto[1][0] - to_x, onto[1][1] - to_y
    # The turn's cosine and sine, and the back's edges from the first hole, all times `scale`.
    scale = old_x * old_x + old_y * old_y
    cos, sin = old_x * new_x + old_y * new_y, old_x * new_y - old_y * new_x
    left, top = (table.back_x - from_x) * scale, (table.top - from_y) * scale
    width, height = table.board
    palette = displayio.Palette(2)
    palette[0] = BACK
    palette.make_transparent(1)

    def span(y: int) -> tuple[int, int]:
        start, end = _between(cos, left - (y - to_y) * sin, width * scale)
        other_start, other_end = _between(-sin, top - (y - to_y) * cos, height * scale)
        return max(start, other_start, -to_x) + to_x, min(
            min(end, other_end) + to_x, table.art.width
        )

    edges = [(to_y, 1), (to_y - 1, -1)]
    while edges:
        y, step = edges.pop(0)
        rows: list[tuple[int, int, int]] = []
        first, last = table.art.width, 0
        while 0 <= y - table.top < height:
            start, end = span(y)
            if start >= end:
                break
            if len(rows) == BAND_ROWS or len(rows) * (last - first) >= BAND_PIXELS:
                edges.append((y, step))
                break
            rows.append((y, start, end))
            first, last, y = min(first, start), max(last, end), y + step
        if rows:
            band_top = min(rows)[0]
            bitmap = displayio.Bitmap(last - first, len(rows), 2)
            for y, start, end in rows:
                for low, high in ((0, start - first), (end - first, last - first)):
                    bitmaptools.fill_region(bitmap, low, y - band_top, high, y - band_top + 1, 1)
            hole = table.art.load("hole", True)[0]
            for x, y in onto:
                stamp(bitmap, hole, x - table.radius - first, y - table.radius - band_top)
            yield displayio.TileGrid(bitmap, pixel_shader=palette, x=first, y=band_top)


def _between(slope: int, low: int, reach: int) -> tuple[int, int]:
    """The run of x for which low <= slope * x <= low + reach."""
    if slope < 0:
        slope, low = -slope, -low - reach
    if slope:
        return (-(-low // slope), (low + reach) // slope)
    return (-999, 999) if low <= 0 <= low + reach else (999, -999)
