"""A magnified view of the second hole, in the half that the back has left."""

import displayio

from exacto.colours import BAD, FRONT, GOOD
from exacto.deal import Guess
from exacto.draw.card import stamp
from exacto.draw.scene import Scene
from exacto.draw.table import Table
from exacto.geometry import rounded, squared


class Loupe:
    def __init__(self, table: Table) -> None:
        self._table = table
        art = table.art
        x, y = table.back_x + table.board[0] // 2, table.top + table.board[1] // 2
        self.scene = Scene(art)
        self._view = self.scene.picture("DISC0", x, y)
        self._missed = self.scene.picture("missed", x, y)
        quarter, self._rim = art.load("loupe")
        for corner in range(4):
            grid = displayio.TileGrid(quarter, pixel_shader=self._rim, x=x, y=y)
            grid.flip_x, grid.flip_y = bool(corner & 1), bool(corner & 2)
            grid.x -= 0 if grid.flip_x else quarter.width
            grid.y -= 0 if grid.flip_y else quarter.height
            self.scene.group.append(grid)

    def focus(self, guess: Guess, colour: int, hole: tuple[int, int]) -> None:
        table, view = self._table, self._view.bitmap
        assert isinstance(view, displayio.Bitmap)
        circle, across = table.circle(colour), 2 * table.radius + 1
        disc, palette = table.art.load("DISC%d" % colour)
        palette[0] = FRONT
        palette.make_opaque(0)
        self._view.pixel_shader = palette
        view.fill(0)
        x, y = [rounded((circle[axis] - hole[axis]) * view.width, across) for axis in (0, 1)]
        stamp(view, disc, x, y)
        self._missed.hidden = squared(circle, hole) < (across - 1) ** 2
        self._rim[2] = GOOD if guess.right else BAD
