"""Which of some places on the screen a tap means."""

from exacto.devices import OK
from exacto.rules.geometry import squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    Target = tuple[int, int, int, int, int]  # as `Targets.add` takes it


class Targets:
    """Where a tap can land. A screen adds them as it draws, and gets a tap as a button.

    That is one of the device's, or for the screen's own choices TAP + 0, TAP + 1 and so on.
    """

    def __init__(self, by_finger: bool) -> None:
        self.by_finger = by_finger  # until a button moves the cursor, and again after a tap
        self.meant: int | None = None  # by the latest tap
        self.felt = self.landed = (0, 0)  # its pixel, before and after calibration
        self.clear()

    def clear(self) -> None:
        self.page: list[Target] = []
        self.bar: list[Target] = []  # the bottom bar's, which lie over the page's
        self.elsewhere: int | None = OK  # the button for a tap that hits no target
        self.calibration = b""  # one that is on trial, for this screen alone
        self.are_new = True

    def add(self, button: int, left: int, top: int, width: int, height: int) -> None:
        """From now on, a tap that misses all does nothing."""
        self.page.append((button, left, top, width, height))
        self.elsewhere = None

    def around(self, button: int, place: tuple[int, int], reach: int) -> None:
        self.add(button, place[0] - reach, place[1] - reach, 2 * reach, 2 * reach)

    def hit(self, tap: tuple[int, int]) -> int | None:
        """Of those that reach the tap, the one whose middle is nearest."""
        for targets in (self.bar, self.page):
            found = [
                (squared((left + width // 2, top + height // 2), tap), button)
                for button, left, top, width, height in targets
                if 0 <= tap[0] - left < width and 0 <= tap[1] - top < height
            ]
            if found:
                return min(found)[1]
        return self.elsewhere
