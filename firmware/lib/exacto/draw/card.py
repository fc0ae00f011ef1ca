"""The back, turned and laid on the front, with its holes really cut out."""

import bitmaptools
import displayio

from exacto.colours import BACK
from exacto.draw.table import Table, show

BAND_PIXELS = 2900  # as much as can be redrawn in a thirtieth of a second, with time to spare


def stamp(target: displayio.Bitmap, source: displayio.Bitmap, x: int, y: int) -> None:
    """Copy all but colour 0. `blit` refuses a source that hangs over the top or left."""
    if -source.width < x < target.width and -source.height < y < target.height:
        left, top = max(x, 0), max(y, 0)
        bitmaptools.blit(target, source, left, top, x1=left - x, y1=top - y, skip_source_index=0)


def _between(slope: int, low: int, high: int) -> tuple[int, int]:
    """The run of x for which low <= slope * x <= high."""
    if slope < 0:
        slope, low, high = -slope, -high, -low
    if slope:
        return (-(-low // slope), high // slope)
    return (-999, 999) if low <= 0 <= high else (999, -999)


class Card:
    """It appears a band at a time, since all at once would take a third of a second."""

    def __init__(self, table: Table, group: displayio.Group) -> None:
        self._table = table
        width = table.art.width
        self._band = BAND_PIXELS // width
        count = -(-table.board[1] // self._band)
        self._bitmap = displayio.Bitmap(width, count * self._band, 2)
        palette = displayio.Palette(2)
        palette[0] = BACK
        palette.make_transparent(1)
        self.bands = []
        for band in range(count):
            y = table.top + band * self._band
            grid = displayio.TileGrid(
                self._bitmap, pixel_shader=palette, tile_height=self._band, y=y
            )
            grid[0] = band
            self.bands.append(grid)
            group.append(grid)

    def hide(self) -> None:
        for band in self.bands:
            show(band, False)

    def cut(self, holes: list[tuple[int, int]], onto: list[tuple[int, int]]) -> list[int]:
        """Draw it, unseen, with `holes` moved `onto` two places. Gives the bands, nearest first."""
        table, bitmap = self._table, self._bitmap
        width, height = table.board
        (from_x, from_y), (to_x, to_y) = holes[0], onto[0]
        old_x, old_y = holes[1][0] - from_x, holes[1][1] - from_y
        new_x, new_y = onto[1][0] - to_x, onto[1][1] - to_y
        # The turn's cosine and sine, and the back's edges from the first hole, all times `scale`.
        scale = old_x * old_x + old_y * old_y
        cos, sin = old_x * new_x + old_y * new_y, old_x * new_y - old_y * new_x
        left, top = (table.back_x - from_x) * scale, (table.top - from_y) * scale
        bitmap.fill(1)
        bands = set()
        for row in range(height):
            down = table.top + row - to_y
            low = left - down * sin
            start, end = _between(cos, low, low + width * scale)
            low = top - down * cos
            other_start, other_end = _between(-sin, low, low + height * scale)
            start = max(start, other_start, -to_x) + to_x
            end = min(end, other_end, bitmap.width - to_x) + to_x
            if start < end:
                bitmaptools.fill_region(bitmap, start, row, end, row + 1, 0)
                bands.add(row // self._band)
        hole = table.art.load("hole", True)[0]
        for x, y in onto:
            stamp(bitmap, hole, x - table.radius, y - table.top - table.radius)
        middle = (to_y + onto[1][1]) // 2 - table.top
        return sorted(bands, key=lambda band: (abs(band - middle // self._band), band))
