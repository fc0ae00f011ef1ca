"""A menu of pictures in rows: what the screens that a guest chooses from are built on."""

from exacto.devices import BACK, DOWN, OK, TAP, UP
from exacto.draw.colours import BLACK, GOLD
from exacto.draw.scene import MIDDLE
from exacto.draw.text import UNDO
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.widgets.grid import middles
from exacto.widgets.marker import Marker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.draw.scene import Scene
    from exacto.rules.setup import Setup
    from exacto.system.flow import Go

_LABELLED_SLOTS = 4


class Tile:
    """`picture` is a name, or a seat of the set-up. `figure` is a letter on its lower right.

    `action` gives a destination, or None to stay and be drawn again.
    """

    def __init__(
        self,
        key: object,
        picture: str | int,
        caption: str,
        action: "Callable[[], Go | None]",
        figure: str = "",
    ) -> None:
        self.key = key
        self.picture = picture
        self.caption = caption
        self.action = action
        self.figure = figure


class Tiles(Screen):
    """A screen sets these, and fills in `rows` and `decorate`."""

    setup: "Setup"  # whose faces it shows
    back: "Go"
    key: object = None  # of the tile that the marker starts on, if not the first
    heights: tuple[int, ...]  # of each row's middle, in percent, where there are no labels
    slots = 5  # that a row has at least, so that a short one is not spread thin

    def rows(self) -> list[list[Tile]]:
        raise NotImplementedError

    def decorate(self, scene: "Scene") -> None:
        """Draw the heading, and whatever else is not a tile."""
        raise NotImplementedError

    def chosen(self) -> tuple[object, ...]:
        """The keys of the tiles to light up."""
        return ()

    def enter(self) -> "Scene":
        self.tiles: list[Tile] = []
        self.places: list[tuple[int, int]] = []
        ui, metrics, scene = self.ui, self.ui.metrics, self.ui.scene()
        self.decorate(scene)
        for row, y in zip(self.rows(), ui.rows_down(self.heights)):
            self._draw_row(scene, row, y)
        self.keys = [tile.key for tile in self.tiles]
        captions, size = [tile.caption for tile in self.tiles], metrics.middle_face
        self._marker = Marker(ui.has_cursor, scene, self.places, captions, size, GOLD)
        ui.explain(scene, self._marker, UNDO)
        self._mark(self.keys.index(self.key) if self.key in self.keys else 0)
        return scene

    def handle(self, button: int) -> "Go | None":
        if button >= TAP:
            self._mark(button - TAP)
            button = OK
        if button == BACK:
            self.ui.cues.play(cues.UNDO)
            return self.back
        if button != OK:
            self.ui.cues.play(cues.MOVE)
            self._mark(self._next_to_marker(button))
            return None
        self.ui.cues.play(cues.PICK)
        go = self.tiles[self.at].action()
        if not go:
            self.ui.show(self.enter())
        return go

    def _draw_row(self, scene: "Scene", row: list[Tile], y: int) -> None:
        metrics = scene.metrics
        slots = min(self.slots, _LABELLED_SLOTS) if self.ui.for_fingers else self.slots
        width = metrics.across // max(len(row), slots) * len(row)
        for tile, (x, _) in zip(row, middles(metrics.middle, y, width, 0, (len(row), 1))):
            if tile.key in self.chosen():
                size = metrics.middle_face + 2 * metrics.unit
                scene.box(x - size // 2, y - size // 2, size, size, GOLD)
            if isinstance(tile.picture, int):
                scene.face(self.setup, tile.picture, x, y, MIDDLE)
            else:
                scene.large_picture(tile.picture, x, y)
            if tile.figure:
                _draw_figure(scene, tile, x, y, self.ui.for_fingers)
            self.tiles.append(tile)
            self.places.append((x, y))

    def _next_to_marker(self, button: int) -> int:
        """Up and down change rows, where there are two."""
        x, y = self.places[self.at]
        others = [(abs(a - x), at) for at, (a, b) in enumerate(self.places) if b != y]
        if others and button in (UP, DOWN):
            return min(others)[1]
        return moved(self.at, button, len(self.tiles))

    def _mark(self, at: int) -> None:
        self.at, self.key = at, self.keys[at]
        self._marker.mark(at)


def _draw_figure(scene: "Scene", tile: Tile, x: int, y: int, is_labelled: bool) -> None:
    """A picture leaves room for it. On a face it goes further out, and has a ground of its own."""
    metrics, is_face = scene.metrics, isinstance(tile.picture, int)
    shift = metrics.dots(6 if is_face else 2) + 2
    if is_face:
        y -= metrics.dots(4) * is_labelled
        width, height = metrics.cell + 2, metrics.dots(9)
        scene.box(x + shift - width // 2, y + shift - height // 2, width, height, BLACK)
    scene.text(tile.figure, x + shift, y + shift)
