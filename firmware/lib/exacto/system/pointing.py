"""Which of some places on the screen a pad or a tap means."""

from exacto.devices import DOWN, LEFT, OK, UP
from exacto.rules.geometry import squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    Target = tuple[int, tuple[int, int], int, int]  # as `Targets.add` takes it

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


class Targets:
    """Where a tap can land. A screen adds them as it draws, and gets a tap as a button.

    That is one of the device's, or for the screen's own choices TAP + 0, TAP + 1 and so on.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.page: list[Target] = []
        self.bar: list[Target] = []  # the bottom bar's, which lie over the page's
        self.elsewhere: int | None = OK  # what a tap that hits none is

    def add(self, button: int, place: tuple[int, int], across: int, down: int) -> None:
        """It reaches this far to each side of `place`. A tap that misses all then does nothing."""
        self.page.append((button, place, across, down))
        self.elsewhere = None

    def hit(self, tap: tuple[int, int]) -> int | None:
        """Of those that reach the tap, the nearest."""
        for targets in (self.bar, self.page):
            found = [
                (squared(place, tap), button)
                for button, place, across, down in targets
                if abs(tap[0] - place[0]) <= across and abs(tap[1] - place[1]) <= down
            ]
            if found:
                return min(found)[1]
        return self.elsewhere
