"""Builds the table, and brings the boards onto it a piece at a time, as a movement."""

import displayio

from exacto.draw.art import Art, centre, flat, move_corners, quarters, recolour, show
from exacto.draw.colours import BACK, BACK_EDGE, FRONT, HELPED_BACK, RAIL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.table import ASIDE, LAID_ON, PIECE_MS, Table
from exacto.rules.deck import CIRCLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from exacto.rules.deal import Deal

_HALF_GAP = 2  # between the boards
_SLATS = 4
_EDGE_PIECES = 8  # of the back: four sides and four corners
_EDGE = 2  # in the corners' palette


def lay(table: Table, deal: "Deal") -> "Iterator[int]":
    """From however the table lies, to this front beside its back, whose holes do not show yet.

    Draws a frame, then yields the milliseconds until the next.
    """
    if table.laid is deal:
        return
    back_colour = HELPED_BACK if deal.for_helped else BACK
    table.deal, table.laid = deal, None
    table.show_holes(False)
    is_half_lifted = 0 < len(table.back[-1]) < _EDGE_PIECES
    if back_colour != table.back_colour or is_half_lifted:
        yield from table.lift_back()
    table.back_colour = back_colour
    while table.peel():
        yield PIECE_MS
    yield from _bring(table, table.front, table.front_x, FRONT)
    for colour, disc in enumerate(table.discs if table.circles != deal.circles else ()):
        centre(disc, *table.circle(colour))
        show(disc, True)
        if colour % 2:
            yield PIECE_MS
    table.circles = deal.circles
    yield from _bring(table, table.back, table.back_x, back_colour)
    table.laid = deal


def _bring(table: Table, board: "list[Any]", x: int, colour: int) -> "Iterator[int]":
    """Slat by slat, and then the edge, which is made anew each time to save memory in a reveal."""
    for slat in board[:-1]:
        if slat.hidden:
            recolour(slat, 0, colour)  # only now, as it redraws even a hidden slat
            slat.hidden = False
            yield PIECE_MS
    if not len(board[-1]):
        _add_edge(board[-1], table, x, FRONT if colour == FRONT else BACK_EDGE)
        yield PIECE_MS


def _add_edge(group: displayio.Group, table: Table, x: int, colour: int) -> None:
    """Of sprites, since a turned display redraws more than it need for a new box."""
    y, (width, height), line = table.top, table.board, table.art.metrics.edge
    if colour != FRONT:
        across, down = displayio.Bitmap(width, line, 2), displayio.Bitmap(height, line, 2)
        palette = flat(colour)
        for far in (0, 1):
            end = displayio.TileGrid(across, pixel_shader=palette, x=x, y=y + (height - line) * far)
            side = displayio.TileGrid(down, pixel_shader=palette, x=x + (width - line) * far, y=y)
            side.transpose_xy = True  # upright, each of its short rows would fill a word
            group.append(end)
            group.append(side)
    corners = quarters(table.art.load("corners"))
    recolour(corners[0], _EDGE, colour)
    move_corners(corners, x, y, x + width, y + height)
    for corner in corners:
        group.append(corner)


def bare_table(art: Art, board: tuple[int, int], radius: int) -> Table:
    if "highlight" not in art.kept:
        _keep_highlight(art)
        art.load("minis", keep=True)  # a heap in play has no gap for it
    table, metrics, (width, height) = Table(), art.metrics, board
    table.art, table.board, table.radius = art, board, radius
    table.top = (metrics.height - height) // 2
    table.front_x = metrics.middle - _HALF_GAP - width
    table.back_x = metrics.middle + _HALF_GAP
    table.back_middle = table.back_x + width // 2
    table.scene = scene = Scene(art)
    table.layers = [displayio.Group() for _ in range(ASIDE + 1)]
    for y in (metrics.bar - 1, metrics.bottom_bar):  # a turned back slides under these
        scene.box(0, y, metrics.width, 1, RAIL)
    # A redraw stops at the first layer that covers it, so beneath the boards the bars are free.
    for layer in table.layers[:LAID_ON]:
        scene.group.append(layer)
    table.front = _board(table, table.front_x)
    table.back = _board(table, table.back_x)
    table.discs = [scene.picture("disc%d" % colour, keep=True) for colour in range(CIRCLES)]
    table.holes = [scene.picture("hole", keep=True) for _ in range(2)]
    for layer in table.layers[LAID_ON:]:
        scene.group.append(layer)
    for piece in table.front[:-1] + table.back[:-1] + table.discs + table.holes:
        piece.hidden = True
    return table


def _board(table: Table, x: int) -> "list[Any]":
    scene, y, (width, height) = table.scene, table.top, table.board
    tops = [y + height * slat // _SLATS for slat in range(_SLATS + 1)]
    slats = [scene.box(x, top, width, foot - top, FRONT) for top, foot in zip(tops, tops[1:])]
    return slats + [scene.layer().group]


def _keep_highlight(art: Art) -> None:
    """What lies behind the current player. The library is slow, so it is asked only once."""
    from adafruit_display_shapes.roundrect import RoundRect

    dots = art.metrics.dots
    shape = RoundRect(0, 0, dots(15) + 6, art.metrics.bar - dots(1), dots(2) + 1, fill=WHITE)
    assert isinstance(shape.bitmap, displayio.Bitmap)
    assert isinstance(shape.pixel_shader, displayio.Palette)
    art.kept["highlight"] = (shape.bitmap, shape.pixel_shader)
