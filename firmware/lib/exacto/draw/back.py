"""The back of a board at any turn, with its holes cut out."""

import bitmaptools
import displayio

from exacto.draw.art import stamp
from exacto.rules.geometry import upright

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.table import Table

_BAND_PIXELS = 2000  # what can be cut and drawn in a thirtieth of a second
_BAND_ROWS = 24


class _Sides:
    """Two parallel sides of the back: `low - fall * y <= slope * x <= that + reach`.

    These make no garbage, as a collection in mid-reveal would cost a frame.
    """

    def __init__(self, slope: int, low: int, fall: int, reach: int) -> None:
        if slope < 0:
            slope, low, fall = -slope, -low - reach, -fall
        self.slope = slope or 1  # level sides tilt by less than a pixel
        self.low = low
        self.fall = fall
        self.reach = reach

    def start(self, y: int) -> int:
        return -((self.fall * y - self.low) // self.slope)

    def end(self, y: int) -> int:
        return (self.low + self.reach - self.fall * y) // self.slope


def bands(
    table: "Table", holes: list[tuple[int, int]], onto: list[tuple[int, int]], aspect: int
) -> "Iterator[displayio.TileGrid]":
    """The back, turned so that its `holes` lie `onto` two points, with them really cut out.

    It comes in strips from the first hole outward, and leaves the verdict's half of the table free.
    """
    (from_x, from_y), (to_x, to_y) = holes[0], onto[0]
    old_x, old_y = holes[1][0] - from_x, holes[1][1] - from_y
    new_x, new_y = onto[1][0] - to_x, onto[1][1] - to_y
    # The turn's cosine and sine, and the back's edges from the first hole, all times `scale`.
    # It is a turn on the glass. The sine is short of one `aspect`, which cancels or is made up.
    scale = old_x * old_x + upright(old_y * old_y, aspect)
    cos, sin = old_x * new_x + upright(old_y * new_y, aspect), old_x * new_y - old_y * new_x
    width, height = table.board
    long = _Sides(cos, (table.back_x - from_x) * scale, upright(sin, aspect), width * scale)
    short = _Sides(-sin, (table.top - from_y) * scale, cos, height * scale)
    palette = displayio.Palette(2)
    palette[0] = table.back_colour
    palette.make_transparent(1)

    right = max(table.front_x + width, max(onto)[0] + table.radius + 3)
    hole, _ = table.art.load("hole", keep=True)
    # Of each row of a band. They are used again, or the bands would lie strewn among garbage.
    starts, ends = [0] * _BAND_ROWS, [0] * _BAND_ROWS
    edges = [(to_y, 1), (to_y - 1, -1)]
    while edges:
        y, step = edges.pop(0)
        rows, left, band_right = 0, right, 0
        while 0 <= y - table.top < height:
            start = max(long.start(y - to_y), short.start(y - to_y), -to_x) + to_x
            end = min(long.end(y - to_y), short.end(y - to_y), right - to_x) + to_x
            if start >= end:
                break
            if rows == _BAND_ROWS or rows * (band_right - left) >= _BAND_PIXELS:
                edges.append((y, step))
                break
            starts[rows], ends[rows] = start, end
            rows, left, band_right = rows + 1, min(left, start), max(band_right, end)
            y += step
        if rows:
            band = displayio.Bitmap(band_right - left, rows, 2)  # colour 1 is not the back
            for at in range(rows):
                row = at if step > 0 else rows - 1 - at
                bitmaptools.fill_region(band, 0, row, starts[at] - left, row + 1, 1)
                bitmaptools.fill_region(band, ends[at] - left, row, band.width, row + 1, 1)
            top = y - rows if step > 0 else y + 1
            for hole_x, hole_y in onto:
                stamp(band, hole, hole_x - table.radius - left, hole_y - table.radius - top)
            yield displayio.TileGrid(band, pixel_shader=palette, x=left, y=top)
