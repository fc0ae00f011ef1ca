"""Evenly spaced places to draw at."""

import displayio
from adafruit_displayio_layout.layouts.grid_layout import GridLayout


class _Point(displayio.Group):
    """It has no size, so the layout puts it in the middle of its cell."""

    width = height = 0

    def resize(self, _width: int, _height: int) -> None:
        pass


def middles(
    x: int, top: int, width: int, height: int, shape: tuple[int, int]
) -> list[tuple[int, int]]:
    """Of the cells of a grid that is centred on `x`. `shape` is its columns and rows."""
    columns, rows = shape
    left = x - width // 2
    layout = GridLayout(left, top, width, height, shape, cell_anchor_point=(0.5, 0.5))
    points = [_Point() for _ in range(columns * rows)]
    for at, point in enumerate(points):
        layout.add_content(point, (at % columns, at // columns), (1, 1), layout_cells=False)
    layout.layout_cells()
    return [(left + point.x, top + point.y) for point in points]
