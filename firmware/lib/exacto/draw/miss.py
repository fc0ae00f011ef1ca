"""Why a guess missed, in pictures: a cross or a loupe, and the pair laid beside the holes."""

import displayio

from exacto import memory
from exacto.draw.art import stamp
from exacto.draw.colours import BAD, FRONT, GREY
from exacto.draw.table import ASIDE
from exacto.rules.geometry import rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene
    from exacto.draw.table import Table
    from exacto.rules.deal import Guess

_CARD = 1  # in the loupe's palette


def show_miss(
    table: "Table", guess: "Guess", glimpse: tuple[int, tuple[int, int]] | None
) -> "Iterator[int]":
    """`glimpse` is the second circle's colour and where its hole lies, if the two overlap."""
    aside = table.layer(ASIDE)
    above = table.board[1] - aside.metrics.ruler_height(table.radius)
    _ruler(aside, table, guess, table.top + above)
    yield 100
    x, y = table.back_middle, table.top + above // 2
    if glimpse:
        _magnify(aside, table, glimpse[0], glimpse[1], x, y)
        _loupe_rim(aside, table, x, y)
        cross = aside.picture("small_cross")
        cross.x, cross.y = table.back_x + table.board[0] - cross.tile_width, table.top
    else:
        aside.large_picture("cross", x, y)


def _magnify(
    scene: "Scene", table: "Table", colour: int, hole: tuple[int, int], x: int, y: int
) -> None:
    """A magnified view of the second hole, and the sliver of its circle."""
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
    rim[_CARD] = table.back_colour
    to_middle = quarter[0].width  # from the strip's top, as a quarter is square
    for strip in quarter:
        for corner in range(4):
            grid = displayio.TileGrid(strip, pixel_shader=rim)
            grid.flip_x, grid.flip_y = corner % 2 == 1, corner // 2 == 1
            grid.x = x if grid.flip_x else x - strip.width
            grid.y = y + to_middle - strip.height if grid.flip_y else y - to_middle
            scene.group.append(grid)
        to_middle -= strip.height


def _ruler(scene: "Scene", table: "Table", guess: "Guess", top: int) -> None:
    """The holes over the pair, level at the left. What is left over at the right is red."""
    unit, radius, deal = scene.metrics.unit, table.radius, guess.deal
    apart = deal.apart(guess.first, guess.second)
    margin = radius + 3
    left, right = table.back_x + margin, table.back_x + table.board[0] - 1 - margin
    gap = (right - left) * abs(apart - deal.span) // max(apart, deal.span)
    gap = min(max(gap, 3 * unit), right - left - 2 * radius - 2)  # seen, but no circle on the other
    hole_x, circle_x = (right - gap, right) if guess.error > 0 else (right, right - gap)
    holes_y, pair_y = top + margin, top + 3 * radius + 7
    foot = table.top + table.board[1] - 2 * unit
    scene.box(
        left - margin, top + 1, hole_x - left + 2 * margin + 1, 2 * radius + 5, table.back_colour
    )
    scene.box(left, pair_y - unit, circle_x - left, 2 * unit, GREY)
    for x, y in ((hole_x, holes_y + margin), (circle_x, pair_y)):
        scene.box(x, y, 1, foot - y, BAD)
    scene.box(right - gap, foot - 3 * unit, gap + 1, 3 * unit, BAD)
    for x in (left, hole_x):
        scene.picture("hole", x, holes_y)
    for colour, x in ((guess.first, left), (guess.second, circle_x)):
        scene.picture("disc%d" % colour, x, pair_y)
