"""The reveal: the holes lift off as rings, glide to the pair, and the back closes round them."""

from exacto.deal import Guess
from exacto.draw.art import centre
from exacto.draw.card import Card
from exacto.draw.loupe import Loupe
from exacto.draw.scene import Scene
from exacto.draw.table import ASIDE, OVERLAY, Table, show
from exacto.geometry import squared, toward

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FRAME_MS = 28
GLIDE_FRAMES = 18
SWING_FRAMES = 28
CLOSE_MS = 400


def _eased(one: int, other: int, frame: int, frames: int) -> int:
    frame = min(frame, frames)
    return one + (other - one) * frame * frame * (3 * frames - 2 * frame) // frames**3


class LayOn:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._scene = Scene(table.art)
        self._card = Card(table, self._scene.group)
        self._rings = [self._scene.picture("ring", keep=True) for _ in range(2)]
        self._loupe = Loupe(table)
        self.holes: list[tuple[int, int]] = []  # where they landed

    def play(self, guess: Guess) -> "Iterator[int]":
        """Draws a frame, then yields the milliseconds until the next."""
        table = self._table
        colour = self._aim(guess)
        start, end = self.holes
        holes = [table.hole(0), table.hole(1)]
        if squared(holes[1], self._ahead(holes[0])) > squared(holes[0], self._ahead(holes[1])):
            holes.reverse()  # so that it turns by a right angle at most
        self._card.hide()
        bands = self._card.cut(holes, self.holes)
        yield 0
        table.clear_marks()
        table.show_back(False)
        table.layer(OVERLAY, self._scene.group)
        for ring, hole in zip(self._rings, holes):
            centre(ring, *hole)
            show(ring, True)
        for other, disc in enumerate(table.discs):
            # A third circle under the hole would pass for the one named.
            under = squared(table.circle(other), end) < (2 * table.radius + 1) ** 2
            show(disc, not under or other in (guess.first, guess.second))
        yield 200
        (from_x, from_y), (far_x, far_y) = holes
        for frame in range(1, SWING_FRAMES + 1):
            x = _eased(from_x, start[0], frame, GLIDE_FRAMES)
            y = _eased(from_y, start[1], frame, GLIDE_FRAMES)
            across = _eased(far_x - from_x, end[0] - start[0], frame, SWING_FRAMES)
            down = _eased(far_y - from_y, end[1] - start[1], frame, SWING_FRAMES)
            far = toward((x, y), (x + across, y + down), guess.deal.span)
            centre(self._rings[0], x, y)
            centre(self._rings[1], *(far if frame < SWING_FRAMES else end))
            yield FRAME_MS
        for band in bands:
            show(self._card.bands[band], True)
            yield min(FRAME_MS, CLOSE_MS // len(bands))
        for ring in self._rings:
            show(ring, False)
        yield 0
        self._loupe.focus(guess, colour, end)
        yield 0
        table.layer(ASIDE, self._loupe.scene.group)

    def _aim(self, guess: Guess) -> int:
        """Settle where the holes land, and give the colour that the second is aimed at."""
        table = self._table
        choices = []
        for first, second in ((guess.first, guess.second), (guess.second, guess.first)):
            start, aim = table.circle(first), table.circle(second)
            end = aim if guess.right else toward(start, aim, guess.deal.span)
            x, y = end[0] - table.front_x, end[1] - table.top
            width, height = table.board
            # The other way round is used only if it keeps the second hole nearer the front.
            overhang = max(0, table.radius - min(x, y, width - 1 - x, height - 1 - y))
            choices.append((overhang, len(choices), second, [start, end]))
        _, _, colour, self.holes = min(choices)
        return colour

    def _ahead(self, point: tuple[int, int]) -> tuple[int, int]:
        start, end = self.holes
        return (point[0] + end[0] - start[0], point[1] + end[1] - start[1])
