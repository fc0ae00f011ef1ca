"""The two boards side by side, under a top bar. A new round only moves their sprites."""

import displayio

from exacto.draw.art import Art, centre, recolour, show
from exacto.draw.colours import BACK, FRONT, HELPED_BACK, WHITE
from exacto.draw.scene import Scene
from exacto.rules.deal import Deal
from exacto.rules.deck import CIRCLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    from exacto.rules.game import Game

    Rules = TypeVar("Rules", bound=Game)

    class Bar(Protocol):
        corner: Scene  # gives way to the low-battery sign

        @property
        def game(self) -> Game: ...

        def show_turn(self) -> None: ...

        def show_score(self, player: int) -> None: ...

        def score_at(self, player: int) -> tuple[int, int]: ...


# Layers that the screens fill, from the lowest up.
TOP, BOTTOM, BARRED, OVERLAY, ASIDE = range(5)
_HALF_GAP = 2  # between the boards


class Table:
    deal: Deal

    def __init__(self, art: Art, board: tuple[int, int], radius: int) -> None:
        if "highlight" not in art.kept:
            _keep_highlight(art)
        self.bar: Bar | None = None
        self.art = art
        self.board = board
        self.radius = radius
        width, height = board
        self.top = (art.metrics.height - height) // 2
        self.front_x = art.metrics.middle - _HALF_GAP - width
        self.back_x = art.metrics.middle + _HALF_GAP
        self.back_colour = BACK
        self.back_middle = self.back_x + width // 2
        scene = self.scene = Scene(art)
        self._layers = [displayio.Group() for _ in range(ASIDE + 1)]
        # A redraw stops at the first layer that covers it, so beneath the boards the bars are free.
        scene.group.append(self._layers[TOP])
        scene.group.append(self._layers[BOTTOM])
        scene.box(self.front_x, self.top, width, height, FRONT)
        self.back = scene.box(self.back_x, self.top, width, height, BACK)
        for x in (self.front_x, self.back_x):
            _move_corners(_quarters(scene, "corners"), x, self.top, x + width, self.top + height)
        self.discs = [scene.picture("disc%d" % colour, keep=True) for colour in range(CIRCLES)]
        self.holes = [scene.picture("hole", keep=True) for _ in range(2)]
        self.chosen = scene.picture("chosen")
        self._cursor = _quarters(scene, "brackets")
        for layer in self._layers[BARRED:]:
            scene.group.append(layer)
        self.clear_marks()

    def layer(self, which: int) -> Scene:
        """One layer, emptied. Layers are kept apart so that clearing one redraws no other."""
        layer = Scene(self.art, self._layers[which])
        layer.clear()
        return layer

    def lay_front(self, deal: Deal) -> None:
        """The round's front, alone on a clear table."""
        self.sweep()
        self.show_back(False)
        self.clear_marks()
        self.lay_out(deal)

    def show_bar(self, kind: "Callable[[Scene, Rules], Bar]", game: "Rules") -> None:
        """It is built for a game's first turn, and only brought up to date for the others."""
        if not self.bar or self.bar.game is not game:
            self.bar = kind(self.layer(TOP), game)
        self.bar.show_turn()

    def hide_corner(self, hidden: bool) -> None:
        """The bar's text at the top right, where the low-battery sign goes."""
        if self.bar and self.bar.corner.group.hidden != hidden:
            self.bar.corner.group.hidden = hidden

    def sweep(self) -> None:
        """Take off what a screen has put on it, but for the top bar."""
        for which in (BOTTOM, OVERLAY, ASIDE):
            self.layer(which)

    def circle(self, colour: int) -> tuple[int, int]:
        x, y = self.deal.circles[colour]
        return (self.front_x + x, self.top + y)

    def hole(self, which: int) -> tuple[int, int]:
        x, y = self.deal.holes[which]
        return (self.back_x + x, self.top + y)

    def lay_out(self, deal: Deal) -> None:
        self.deal = deal
        self.back_colour = HELPED_BACK if deal.for_helped else BACK
        for colour, disc in enumerate(self.discs):
            centre(disc, *self.circle(colour))
            show(disc, True)
        for which, hole in enumerate(self.holes):
            centre(hole, *self.hole(which))

    def show_back(self, shown: bool) -> None:
        if self.back.hidden == shown:
            self.back.hidden = not shown
            recolour(self.back, 0, self.back_colour)  # only now, as it redraws even a hidden box
        for hole in self.holes:
            show(hole, shown)

    def point_at(self, colour: int) -> None:
        x, y = self.circle(colour)
        reach = self.radius + 1 + self.art.metrics.unit
        _move_corners(self._cursor, x - reach, y - reach, x + reach + 1, y + reach + 1)

    def choose(self, colour: int | None) -> None:
        """Ring the first circle of a guess, and bar those already tried with it."""
        show(self.chosen, colour is not None)
        barred = self.layer(BARRED)
        if colour is None:
            return
        centre(self.chosen, *self.circle(colour))
        for one, other in self.deal.tried:
            if colour in (one, other):
                x, y = self.circle(other if colour == one else one)
                corner = self.radius * 2 // 3
                barred.picture("barred", x + corner, y - corner)

    def clear_marks(self) -> None:
        self.choose(None)
        for corner in self._cursor:
            show(corner, False)


def _keep_highlight(art: Art) -> None:
    """What lies behind the current player. The library is slow, so it is asked only once."""
    from adafruit_display_shapes.roundrect import RoundRect

    dots = art.metrics.dots
    shape = RoundRect(0, 0, dots(15) + 6, art.metrics.bar - dots(1), dots(2) + 1, fill=WHITE)
    assert isinstance(shape.bitmap, displayio.Bitmap)
    assert isinstance(shape.pixel_shader, displayio.Palette)
    art.kept["highlight"] = (shape.bitmap, shape.pixel_shader)


def _quarters(scene: Scene, name: str) -> list[displayio.TileGrid]:
    bitmap, palette = scene.art.load(name)
    half = bitmap.width // 2
    quarters = []
    for tile in range(4):
        quarter = displayio.TileGrid(
            bitmap, pixel_shader=palette, tile_width=half, tile_height=half
        )
        quarter[0] = tile
        quarters.append(quarter)
        scene.group.append(quarter)
    return quarters


def _move_corners(
    corners: list[displayio.TileGrid], left: int, top: int, right: int, bottom: int
) -> None:
    for tile, corner in enumerate(corners):
        at_right, at_bottom = tile % 2, tile // 2
        corner.x = right - corner.tile_width if at_right else left
        corner.y = bottom - corner.tile_height if at_bottom else top
        show(corner, True)
