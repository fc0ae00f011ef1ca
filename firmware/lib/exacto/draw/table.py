"""The two boards side by side, between two bars.

Painting a board takes longer than a press may wait. So the boards stay from screen to screen, and
come and go only in movements.
"""

from exacto.draw.art import centre, show
from exacto.draw.colours import BACK
from exacto.draw.scene import Scene
from exacto.rules.geometry import squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Protocol

    import displayio

    from exacto.draw.art import Art
    from exacto.rules.deal import Deal
    from exacto.rules.game import Game

    class Bar(Protocol):
        corner: Scene  # gives way to the low-battery sign

        @property
        def game(self) -> Game: ...

        def show_turn(self) -> None: ...

        def show_score(self, player: int) -> None: ...

        def score_at(self, player: int) -> tuple[int, int]: ...


# Layers that the screens fill, from the lowest up. LAID_ON is the back, while it lies on the front.
TOP, COVER, BOTTOM, LAID_ON, OVERLAY, ASIDE = range(6)
PIECE_MS = 15  # between two pieces of a board that comes or goes


class Table:
    """Get one from `laying.bare_table`. That file also puts the boards on it."""

    art: "Art"
    scene: Scene
    layers: "list[displayio.Group]"
    board: tuple[int, int]
    radius: int
    top: int
    front_x: int
    back_x: int
    back_middle: int
    # A board is too large to paint in one frame. So it is some slats, and a group for its edge.
    front: "list[Any]"
    back: "list[Any]"
    discs: "list[displayio.TileGrid]"
    holes: "list[displayio.TileGrid]"

    deal: "Deal"
    bar: "Bar | None" = None
    laid: "Deal | None" = None  # whose two boards lie side by side, if any do
    circles: "list[tuple[int, int]] | None" = None  # those that are on the front
    landed: list[tuple[int, int]]  # the holes' places, while the back lies on the front
    back_colour = BACK

    def layer(self, which: int) -> Scene:
        """One layer, emptied. Layers are kept apart so that clearing one redraws no other."""
        layer = Scene(self.art, self.layers[which])
        layer.clear()
        return layer

    def lift_back(self) -> "Iterator[int]":
        """The back leaves the table, from its own place or from the front."""
        self.laid = None
        while self.peel():
            yield PIECE_MS
        yield from one_by_one(self.back[-1])
        for slat in reversed(self.back[:-1]):
            if not slat.hidden:
                slat.hidden = True
                yield PIECE_MS
        self.show_holes(False)

    def peel(self) -> bool:
        """One more band of the back, off the front. False if none lay there."""
        bands = self.layers[LAID_ON]
        shapes = min(len(bands), 2)
        for _ in range(shapes):
            bands.pop()
        return shapes > 0

    def build_bar(
        self, kind: "Callable[[Scene, Game, int], Bar]", game: "Game", best: int
    ) -> "Bar":
        self.bar = kind(self.layer(TOP), game, best)
        return self.bar

    def cover_bar(self) -> "Scene | None":
        """A layer to show in place of the top bar. None if one is showing already."""
        if self.layers[TOP].hidden:
            return None
        self.layers[TOP].hidden = True
        return self.layer(COVER)

    def uncover_bar(self) -> None:
        self.layer(COVER)
        show(self.layers[TOP], True)

    def hide_corner(self, hidden: bool) -> None:
        """The bar's text at the top right, where the low-battery sign goes."""
        if self.bar and self.bar.corner.group.hidden != hidden:
            self.bar.corner.group.hidden = hidden

    def wipe_bottom(self) -> None:
        self.layer(BOTTOM)

    def sweep(self, refresh: "Callable[[], object]") -> None:
        """Take off what a screen has put on the boards."""
        for which in (ASIDE, OVERLAY):
            for _ in one_by_one(self.layers[which]):
                refresh()

    def circle(self, colour: int) -> tuple[int, int]:
        x, y = self.deal.circles[colour]
        return (self.front_x + x, self.top + y)

    def hole(self, which: int) -> tuple[int, int]:
        x, y = self.deal.holes[which]
        return (self.back_x + x, self.top + y)

    def shows_through(self, colour: int, hole: tuple[int, int]) -> bool:
        """Whether enough of this circle would show in a hole there to be seen."""
        return squared(self.circle(colour), hole) < (2 * self.radius - 1) ** 2

    def show_holes(self, shown: bool) -> None:
        for which, hole in enumerate(self.holes):
            if shown:
                centre(hole, *self.hole(which))
            show(hole, shown)


def one_by_one(group: "displayio.Group") -> "Iterator[int]":
    """Empties a group. If its pieces went together, all that lies between them would be redrawn."""
    while len(group):
        group.pop()
        yield 0
