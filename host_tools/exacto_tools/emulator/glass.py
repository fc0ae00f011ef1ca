"""Where a display's glass lies on its controller's memory, and how it shows colours."""

from dataclasses import dataclass

MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES = 0x80, 0x40, 0x20  # the bits of MADCTL


@dataclass(frozen=True)
class Glass:
    width: int
    height: int
    columns: int  # of the memory
    rows: int
    origin: int  # where in the memory the top left pixel is
    across: int  # from one pixel to the next
    down: int
    inverted: bool  # whether it shows true colours only with inversion on
    bgr: bool  # and only with MADCTL's BGR bit set


def glass_for(
    size: tuple[int, int],
    order: int,
    corner: tuple[int, int] = (0, 0),
    rotation: int = 0,
    memory: tuple[int, int] = (240, 320),
    inverted: bool = True,
    bgr: bool = False,
) -> Glass:
    """The glass where MADCTL `order`, and these values in displayio, give an upright picture."""
    width, height = size

    def cell(x: int, y: int) -> tuple[int, int]:
        left, up = width - 1 - x, height - 1 - y
        x, y = {0: (x, y), 90: (up, x), 180: (left, up), 270: (y, left)}[rotation]
        x, y = x + corner[0], y + corner[1]
        return (y, x) if order & SWAP_AXES else (x, y)

    # Larger relatives of these controllers take the same commands.
    ends = (cell(0, 0), cell(width - 1, height - 1))
    columns, rows = (max(memory[axis], *(end[axis] + 1 for end in ends)) for axis in (0, 1))

    def index(x: int, y: int) -> int:
        column, row = cell(x, y)
        column = columns - 1 - column if order & MIRROR_COLUMNS else column
        return (rows - 1 - row if order & MIRROR_ROWS else row) * columns + column

    origin = index(0, 0)
    steps = (index(1, 0) - origin, index(0, 1) - origin)
    return Glass(width, height, columns, rows, origin, *steps, inverted, bgr)
