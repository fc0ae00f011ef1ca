"""The reveal: the holes lift off as rings, glide to the pair, and the back closes round them."""

import displayio
import vectorio

from exacto.draw.art import centre, recolour, show
from exacto.draw.back import bands
from exacto.draw.colours import BAD
from exacto.draw.table import OVERLAY, Table
from exacto.rules.deal import Guess
from exacto.rules.geometry import FINE, eased, length, squared, toward
from exacto.system.flow import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene

_CARD = 1  # in a ring's palette
_SHORTEST_BAR = 6  # pixels
_GLIDE_FRAMES = 17
_SWING_FRAMES = 26


def landing(table: Table, guess: Guess) -> tuple[int, tuple[int, int], tuple[int, int]]:
    """The colour that the second hole is aimed at, and where the two holes land.

    The first hole goes on the first circle named, unless the other way round leaves the second
    hole less far over the front's edge.
    """
    one, other = table.circle(guess.first), table.circle(guess.second)
    if guess.right:
        end, other_end = other, one
    else:
        span, aspect = guess.deal.span, guess.deal.aspect
        end, other_end = toward(one, other, span, aspect), toward(other, one, span, aspect)
    if _overhang(table, other_end) < _overhang(table, end):
        return guess.first, other, other_end
    return guess.second, one, end


def _overhang(table: Table, hole: tuple[int, int]) -> int:
    """How far a hole with this centre reaches past the nearest edge of the front."""
    width, height = table.board
    x, y = hole[0] - table.front_x, hole[1] - table.top
    to_edge = min(x, y, width - 1 - x, height - 1 - y)
    return max(0, table.radius - to_edge)


def shows_through(table: Table, guess: Guess) -> bool:
    """Whether some of the second circle would show in its hole."""
    colour, _, end = landing(table, guess)
    return squared(table.circle(colour), end) < (2 * table.radius) ** 2


def lay_on(table: Table, guess: Guess) -> "Iterator[int]":
    """Draws a frame, then yields the milliseconds until the next.

    After a wide miss the back stays open, since it would hide the circle that was missed.
    """
    _, start, end = landing(table, guess)
    near, far = table.hole(0), table.hole(1)
    new_x, new_y = end[0] - start[0], end[1] - start[1]
    if (far[0] - near[0]) * new_x + (far[1] - near[1]) * new_y < 0:
        near, far = far, near  # so that it turns by a right angle at most
    table.clear_marks()
    table.show_back(False)
    overlay = table.layer(OVERLAY)
    rings = _rings(overlay, table, near, far)
    _hide_third_circle(table, guess, end)
    yield 150
    for frame in range(1, _SWING_FRAMES + 1):
        x = eased(near[0], start[0], frame, _GLIDE_FRAMES)
        y = eased(near[1], start[1], frame, _GLIDE_FRAMES)
        across = eased(far[0] - near[0], new_x, frame, _SWING_FRAMES)
        down = eased(far[1] - near[1], new_y, frame, _SWING_FRAMES)
        swung = toward((x, y), (x + across, y + down), guess.deal.span, guess.deal.aspect)
        centre(rings[0], x, y)
        centre(rings[1], *(swung if frame < _SWING_FRAMES else end))
        yield FRAME_MS
    if shows_through(table, guess):
        for band in bands(table, [near, far], [start, end], guess.deal.aspect):
            overlay.group.append(band)
            yield FRAME_MS
        _rings(overlay, table, start, end)  # to some eyes a green circle is the back's own colour
    else:
        yield 150
        lay_open(table, guess)
    yield 100


def lay_open(table: Table, guess: Guess) -> None:
    """The holes' rims, joined, on the pair; and in red, the gap from the second to its circle."""
    colour, start, end = landing(table, guess)
    _hide_third_circle(table, guess, end)
    overlay, circle, rim = table.layer(OVERLAY), table.circle(colour), table.radius + 2
    _join(overlay, start, circle if guess.error < 0 else end, rim, table.back_colour)
    _rings(overlay, table, start, end)
    if not guess.right:
        _join(overlay, end, circle, 0 if shows_through(table, guess) else table.radius, BAD)


def _rings(scene: "Scene", table: Table, *places: tuple[int, int]) -> list[displayio.TileGrid]:
    rings = [scene.picture("ring", *place) for place in places]
    recolour(rings[0], _CARD, table.back_colour)
    return rings


def _join(
    scene: "Scene", one: tuple[int, int], other: tuple[int, int], inset: int, colour: int
) -> None:
    """A bar that stops `inset` pixels short of each end. A gap is drawn the thicker."""
    apart = length(squared(one, other))
    inset = min(inset, max(apart // FINE - _SHORTEST_BAR, 0) // 2)
    ends = (toward(one, other, inset * FINE), toward(other, one, inset * FINE))
    thickness = (scene.metrics.unit + (colour == BAD)) * FINE
    x, y = toward((0, 0), (one[1] - other[1], other[0] - one[0]), thickness)
    corners = [(a + x, b + y) for a, b in ends] + [(a - x, b - y) for a, b in reversed(ends)]
    palette = displayio.Palette(1)
    palette[0] = colour
    scene.group.append(vectorio.Polygon(pixel_shader=palette, points=corners, x=0, y=0))


def _hide_third_circle(table: Table, guess: Guess, hole: tuple[int, int]) -> None:
    """Under the hole, it would pass for the one named."""
    for other, disc in enumerate(table.discs):
        under = squared(table.circle(other), hole) < (2 * table.radius + 1) ** 2
        show(disc, not under or other in (guess.first, guess.second))
