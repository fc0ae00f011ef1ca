"""The reveal: the back lifts, its holes glide to the pair as rings, and it comes down again."""

import displayio

from exacto.draw.art import centre, recolour, sprite_at, stamp
from exacto.draw.back import cover
from exacto.draw.colours import BAD
from exacto.draw.table import LAID_ON, OVERLAY, PIECE_MS, Table, one_by_one
from exacto.rules.deal import Guess
from exacto.rules.geometry import FINE, SQUARE, eased, length, rounded, squared, toward, upright
from exacto.system.flow import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene

    Point = tuple[int, int]

_BACK_COLOUR = 1  # in a ring's palette
_RIM = 3  # pixels of a ring, outside its hole
_GLIDE_FRAMES = 13


def landing(table: Table, guess: Guess) -> "list[Point]":
    """Where the holes land: one for the first circle named, and one for the second.

    One goes on its circle and the other toward its own, as far as both then stay on the front.
    """
    one, other = table.circle(guess.first), table.circle(guess.second)
    if guess.right:
        return [one, other]
    span, aspect, right = guess.deal.span, guess.deal.aspect, table.front_x + table.board[0]
    forward = _in_view(table, one, toward(one, other, span, aspect), right)
    backward = _in_view(table, other, toward(other, one, span, aspect), right)
    if squared(backward[0], other) < squared(forward[0], one):
        return [backward[1], backward[0]]
    return forward


def lay_on(table: Table, guess: Guess) -> "Iterator[int]":
    """Draws a frame, then yields the milliseconds until the next."""
    origin = [table.hole(0), table.hole(1)] if table.laid else table.landed
    onto, named = landing(table, guess), (guess.first, guess.second)
    table.landed = onto
    yield from one_by_one(table.layers[OVERLAY])
    overlay = table.layer(OVERLAY)
    rings = [overlay.picture("ring", *origin[0])]
    recolour(rings[0], _BACK_COLOUR, table.back_colour)
    yield PIECE_MS
    rings.append(overlay.picture("ring", *origin[1]))
    yield PIECE_MS
    yield from table.lift_back()
    for frame in range(1, _GLIDE_FRAMES + 1):
        yield FRAME_MS
        near, far = _on_the_way(table, origin, onto, frame)
        centre(rings[0], *near)
        centre(rings[1], *far)
    for colour, hole in zip(named, onto):
        yield PIECE_MS
        if hole == table.circle(colour):
            overlay.picture("disc%d" % colour, *hole)
        else:
            overlay.picture("hole", *hole)
            _add_glimpse(overlay, table, colour, "hole", hole)
    yield 100
    yield from cover(table.layers[LAID_ON], table, onto)
    for colour, hole in zip(named, onto):
        if not table.shows_through(colour, hole):  # it shows as if through tracing paper
            _add_glimpse(overlay, table, colour, "veil", table.circle(colour))
            yield PIECE_MS
            _mark_gap(overlay, table, hole, table.circle(colour))
            yield FRAME_MS
    yield 100


def _in_view(table: Table, start: "Point", end: "Point", right: int) -> "list[Point]":
    """The two holes, turned and slid just enough to keep their rings in view, left of `right`."""
    margin, aspect = table.radius + _RIM, table.deal.aspect
    left, top = table.front_x + margin, table.top + margin
    wide, high = right - 1 - margin - left, table.board[1] - 1 - 2 * margin
    across, down, apart = end[0] - start[0], end[1] - start[1], squared(start, end, aspect)
    if abs(across) > wide:
        rest = rounded(length(apart - wide * wide) * SQUARE // aspect, FINE)
        across, down = _like(across, wide), _like(down, rest)
    elif abs(down) > high:
        rest = rounded(length(apart - upright(high * high, aspect)), FINE)
        across, down = _like(across, rest), _like(down, high)
    x = min(max(start[0], left, left - across), left + wide, left + wide - across)
    y = min(max(start[1], top, top - down), top + high, top + high - down)
    return [(x, y), (x + across, y + down)]


def _like(signed: int, size: int) -> int:
    return -size if signed < 0 else size


def _on_the_way(
    table: Table, origin: "list[Point]", onto: "list[Point]", frame: int
) -> "list[Point]":
    """The rings keep their distance, and turn by a right angle at most."""
    if frame == _GLIDE_FRAMES:
        return onto
    (near, far), (start, end) = origin, onto
    if (far[0] - near[0]) * (end[0] - start[0]) + (far[1] - near[1]) * (end[1] - start[1]) < 0:
        near, far = far, near
    here, aim = _between(near, start, frame), _between(far, end, frame)
    there = toward(here, aim, table.deal.span, table.deal.aspect)
    return _in_view(table, here, there, table.back_x + table.board[0])


def _between(one: "Point", other: "Point", frame: int) -> "Point":
    return (
        eased(one[0], other[0], frame, _GLIDE_FRAMES),
        eased(one[1], other[1], frame, _GLIDE_FRAMES),
    )


def _add_glimpse(scene: "Scene", table: Table, colour: int, opening: str, at: "Point") -> None:
    """The part of one circle that shows through an opening. Any other would be mistaken for it."""
    (x, y), (disc, palette) = table.circle(colour), table.art.load("disc%d" % colour)
    seen = displayio.Bitmap(disc.width, disc.height, len(palette))
    stamp(seen, disc, x - at[0], y - at[1])
    stamp(seen, table.art.load(opening)[0], 0, 0, 1)  # clears all that is outside it
    scene.group.append(sprite_at((seen, palette), *at))


def _mark_gap(scene: "Scene", table: Table, hole: "Point", circle: "Point") -> None:
    """A red ring round the circle, and dots from there to the hole that missed it."""
    recolour(scene.picture("chosen", *circle), 1, BAD)
    pitch, clear = scene.metrics.dots(5), table.radius + _RIM
    free = length(squared(hole, circle)) // FINE - 2 * clear
    dots = free // pitch
    for dot in range(dots):
        reach = clear + free * (2 * dot + 1) // (2 * dots)
        scene.picture("dot", *toward(hole, circle, reach * FINE))
