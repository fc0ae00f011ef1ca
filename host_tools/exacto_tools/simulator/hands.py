"""The two ways in which a player works the controls: with thumbs on buttons, or with a finger."""

from collections.abc import Callable

from exacto_tools.simulator.machine import Simulator  # before the firmware imports displayio

# isort: split
from exacto.devices import BACK, NEXT, OK, PREV, TAP
from exacto.draw.text import TICK
from exacto.screens.menu import PAGE
from exacto_tools.devices import keys


class Thumbs:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator

    def wait_until(self, happened: Callable[[], bool], limit_ms: int = 60_000) -> None:
        for _ in range(limit_ms // 100):
            if happened():
                return
            self.simulator.press("wait:100")
        raise TimeoutError(f"The game is stuck on the {self.simulator.screen_name} screen.")

    def press(self, script: str) -> None:
        self.simulator.press(script)

    def move_to(self, key: object) -> None:
        """To the picture or the row that has this key."""
        menu = self.simulator.menu
        self._move(menu.keys.index(key) - menu.at, len(menu.keys))

    def open(self, key: object) -> None:
        self.move_to(key)
        self.press("ok")

    def type(self, letters: str) -> None:
        self.wait_until(lambda: not self.simulator.drops_presses)
        for letter in letters:
            wheel = self.simulator.screen.input
            self._move(wheel.letters.index(letter) - wheel.at, len(wheel.letters))
            self.press("ok")

    def point_at(self, colour: int) -> None:
        picker = self.simulator.screen.picker
        stops = [one for one in picker.colours if not (picker.steps_on and one == picker.first)]
        if picker.colours[picker.at] not in stops:  # the cursor starts on the given circle
            self.press("next")
        self._move(stops.index(colour) - stops.index(picker.colours[picker.at]), len(stops))

    def pick(self, colour: int) -> None:
        self.point_at(colour)
        self.wait_until(lambda: not self.simulator.drops_presses)
        self.press("ok")

    def _move(self, steps: int, count: int) -> None:
        ahead, behind = steps % count, -steps % count
        self.press("next " * ahead if ahead <= behind else "prev " * behind)


class Finger(Thumbs):
    """Only taps, and only where the screen has put a target."""

    def press(self, script: str) -> None:
        """Each button of the script becomes a tap on what does the same."""
        for step in keys.parse(script):
            if isinstance(step, keys.Hold):
                self._tap_for(keys.BUTTONS.index(step.button))
            else:
                self.simulator.play([step])

    def move_to(self, key: object) -> None:
        """To the page of a list that has this key."""
        self._target_of(key)

    def open(self, key: object) -> None:
        self.tap_on(self._target_of(key))

    def type(self, letters: str) -> None:
        for letter in letters:
            keyboard = self.simulator.screen.input
            if letter == TICK or self.simulator.screen.awaits_ok():
                self.tap_on(OK)
                continue
            while letter not in keyboard.pages[keyboard.page]:
                self.tap_on(TAP + len(keyboard.pages[keyboard.page]) - 1)
            self.tap_on(TAP + keyboard.pages[keyboard.page].index(letter))

    def point_at(self, colour: int) -> None:
        """There is no cursor to move."""

    def pick(self, colour: int) -> None:
        self.tap_on(TAP + self.simulator.screen.picker.colours.index(colour))

    def tap_on(self, button: int) -> None:
        self._wait_for_calm()
        place = self._place_of(button)
        if not place:
            raise LookupError(f"Nothing to tap for {button} on {self.simulator.screen_name}.")
        self.simulator.play([keys.Tap(*place)])

    def _wait_for_calm(self) -> None:
        """Also waits for the boards to be laid, since the table has no targets until then."""
        simulator = self.simulator
        self.wait_until(
            lambda: not simulator.drops_taps and getattr(simulator.screen, "has_begun", True)
        )

    def _place_of(self, button: int) -> tuple[int, int] | None:
        targets = self.simulator.app.parts.ui.targets
        for one, left, top, width, height in targets.bar + targets.page:
            if one == button:
                return left + width // 2, top + height // 2
        width, height = self.simulator.info.screen
        return (width // 2, height // 2) if targets.elsewhere == button else None

    def _target_of(self, key: object) -> int:
        screen = self.simulator.screen
        at = self.simulator.menu.keys.index(key)
        if not hasattr(screen, "page"):
            return TAP + at
        while screen.page != at // PAGE:
            self.tap_on(NEXT)
        return TAP + at % PAGE

    def _tap_for(self, button: int) -> None:
        if not self.simulator.firmware.app:
            self.simulator.play([keys.Tap(0, 0)])
            return
        self._wait_for_calm()
        screen, menu = self.simulator.screen, self.simulator.menu
        if self._place_of(button):
            self.tap_on(button)
        elif button == OK and hasattr(menu, "keys"):
            self.open(menu.keys[menu.at])
        elif button == OK and hasattr(screen, "input"):
            self.tap_on(TAP + screen.input.at)
        elif button == OK and hasattr(screen, "picker"):
            self.tap_on(TAP + screen.picker.at)
        elif button not in (PREV, NEXT):  # with no target, these would only move a cursor
            self.tap_on(OK if button == BACK else TAP)
