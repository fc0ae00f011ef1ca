"""Which of some places on the screen a pad or a tap means."""

from exacto.devices import DOWN, LEFT, UP
from exacto.rules.geometry import squared

_WEIGHTS = (1001, 1000)  # of x and y; they differ so that no place lies exactly on a diagonal
_OFF_COURSE = 10000000  # more than any weighted distance


def that_way(places: list[tuple[int, int]], at: int, button: int) -> int:
    """The nearest that lies more this way than any other; or else the one least off this way.

    It is `at` if nothing lies this way at all. Nearness is counted across plus down: then a push
    toward any place ends on it or nearer to it, so none is out of reach.
    """
    axis, sign = int(button in (UP, DOWN)), -1 if button in (UP, LEFT) else 1
    here, best, least = places[at], at, 0
    for index, place in enumerate(places):
        along = (place[axis] - here[axis]) * _WEIGHTS[axis] * sign
        across = abs(place[1 - axis] - here[1 - axis]) * _WEIGHTS[1 - axis]
        if along > 0 and across <= 4 * along:
            cost = along + across
            if across > along:
                cost = _OFF_COURSE + 100 * across // along
            if best == at or cost < least:
                best, least = index, cost
    return best


def under(places: list[tuple[int, int]], tap: tuple[int, int], reach: int) -> int | None:
    """The nearest, if it is within reach."""
    square, index = min([(squared(place, tap), index) for index, place in enumerate(places)])
    return index if square <= reach * reach else None
