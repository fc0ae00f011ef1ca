"""The sign of a miss: a cross, and after a near one a loupe."""

import displayio

from exacto import memory
from exacto.draw.art import stamp
from exacto.draw.colours import FRONT
from exacto.rules.geometry import rounded, squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.table import Table
    from exacto.rules.deal import Guess

_BACK_COLOUR = 1  # in the loupe's palette


def show_miss(scene: "Scene", table: "Table", guess: "Guess", y: int) -> None:
    """In the back's place, with its middle at this height."""
    x, holes = table.back_middle, zip((guess.first, guess.second), table.landed)
    _, colour, hole = max([(squared(table.circle(one), at), one, at) for one, at in holes])
    if table.shows_through(colour, hole):
        _magnify(scene, table, colour, hole, x, y)
        _loupe_rim(scene, table, x, y)
        cross = scene.picture("small_cross")
        cross.x, cross.y = table.back_x + table.board[0] - cross.tile_width, table.top + 1
    else:
        scene.large_picture("cross", x, y)


def _magnify(
    scene: "Scene", table: "Table", colour: int, hole: tuple[int, int], x: int, y: int
) -> None:
    """A magnified view of a hole, and the sliver of its circle."""
    scale = scene.metrics.unit
    circle, across = table.circle(colour), 2 * table.radius + 1
    disc, palette = table.art.strips("magnified%d" % colour)
    palette[0] = FRONT
    palette.make_opaque(0)
    size = disc[0].width
    left, top = [rounded((circle[axis] - hole[axis]) * size, across) for axis in (0, 1)]
    glass = displayio.Group(scale=scale, x=x - size * scale // 2, y=y - size * scale // 2)
    down = 0
    for seen in memory.strips(size, size, len(palette)):
        at = top - down
        for strip in disc:
            stamp(seen, strip, left, at)
            at += strip.height
        glass.append(displayio.TileGrid(seen, pixel_shader=palette, y=down))
        down += seen.height
    scene.group.append(glass)


def _loupe_rim(scene: "Scene", table: "Table", x: int, y: int) -> None:
    quarter, rim = table.art.strips("loupe")
    rim[_BACK_COLOUR] = table.back_colour
    to_middle = quarter[0].width  # from the strip's top, as a quarter is square
    for strip in quarter:
        for corner in range(4):
            grid = displayio.TileGrid(strip, pixel_shader=rim)
            grid.flip_x, grid.flip_y = corner % 2 == 1, corner // 2 == 1
            grid.x = x if grid.flip_x else x - strip.width
            grid.y = y + to_middle - strip.height if grid.flip_y else y - to_middle
            scene.group.append(grid)
        to_middle -= strip.height
