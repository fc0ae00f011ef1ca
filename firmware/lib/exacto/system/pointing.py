"""Which of some places on the screen a tap means."""

from exacto.devices import OK
from exacto.rules.geometry import squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    Target = tuple[int, tuple[int, int], int, int]  # as `Targets.add` takes it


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
