"""How a screen says what happens next: a destination, or a script that the loop plays.

A script is a generator. It yields the milliseconds to wait for its next frame, or a destination.
"""

from adafruit_ticks import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Script = Iterator["int | Go"]

FRAME_MS = 30
REST_MS = 100  # a wait this long is a pause, not a frame
HURRIED_REST = -1  # as a wait: a pause that ends as soon as its slow work is done


class Go:
    """A screen to open, and the arguments for it. Write its name out, so that a test can check it.

    "play.run_over" is the class RunOver in screens/play/run_over.py.
    """

    def __init__(self, name: str, *arguments: object) -> None:
        self.name = name
        self.arguments = arguments


class Animation:
    def __init__(self) -> None:
        self.script: Script | None = None
        self._frame_at = self._wait = 0
        self._rest_begun = False

    def start(self, script: "Script | None") -> None:
        """For a screen that has just been drawn."""
        self.script, self._wait, self._rest_begun = script, 0, True

    def running(self) -> bool:
        return self.script is not None

    def step(self, now: int) -> Go | None:
        """Make the next frame, if it is due."""
        if self.script is None or 0 <= ticks_diff(now, self._frame_at) < self._wait:
            return None
        for outcome in self.script:  # CircuitPython's next() takes no default
            if isinstance(outcome, Go):
                return outcome
            self._frame_at, self._wait = now, outcome
            self._rest_begun = outcome >= REST_MS or outcome == HURRIED_REST
            return None
        self.script = None
        return None

    def rest_if_still(self) -> None:
        """A press leaves garbage, which would otherwise be collected in the middle of the next."""
        self._rest_begun = self._rest_begun or self.script is None

    def take_rest(self) -> bool:
        """True once at the start of each pause, when slow work will not be seen."""
        begun, self._rest_begun = self._rest_begun, False
        return begun
