"""Plays the game through its buttons, for the scripted match, the gallery and tests."""

from collections.abc import Callable

from exacto.draw.text import AFTER
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto_tools.simulator.machine import Simulator

Pair = tuple[int, int]
Chooser = Callable[[Deal], Pair]


def by_eye(seed: int, strength: int = 2) -> Chooser:
    chance = Chance(seed)
    return lambda deal: robot.choose(deal.circles, deal.holes, deal.untried(), strength, chance)


def nearest_miss(deal: Deal) -> Pair:
    def miss(pair: Pair) -> float:
        one, other = (complex(*deal.circles[colour]) for colour in pair)
        return abs(abs(one - other) - abs(complex(*deal.holes[0]) - complex(*deal.holes[1])))

    return min((pair for pair in deal.untried() if not deal.fits(*pair)), key=miss)


class Player:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator

    def wait_until(self, happened: Callable[[], bool], limit_ms: int = 60_000) -> None:
        for _ in range(limit_ms // 100):
            if happened():
                return
            self.simulator.press("wait:100")
        raise TimeoutError(f"The game is stuck on the {self.simulator.app.place} screen.")

    def open(self, label: str) -> None:
        """Move to an item of the title or a row of a menu, and press OK."""
        screen = self.simulator.app.screen
        on_title = self.simulator.app.place == "title"
        labels = screen.items if on_title else [row[0].lstrip(AFTER) for row in screen.rows()]
        self._move(labels.index(label) - screen.at, len(labels))
        self.simulator.press("ok")

    def type(self, letters: str) -> None:
        for letter in letters:
            wheel = self.simulator.app.screen
            self._move(wheel.letters.index(letter) - wheel.at, len(wheel.letters))
            self.simulator.press("ok")

    def _move(self, places: int, count: int) -> None:
        ahead, behind = places % count, -places % count
        self.simulator.press("next " * ahead if ahead <= behind else "prev " * behind)

    def point_at(self, colour: int) -> None:
        turn = self.simulator.app.screen
        self._move(turn.colours.index(colour) - turn.at, len(turn.colours))

    def name(self, pair: Pair) -> None:
        """From the turn screen, with nothing chosen but a given circle."""
        given = self.simulator.app.screen.given
        for colour in pair:
            if colour != given:
                self.point_at(colour)
                self.simulator.press("ok")

    def guess(self, pair: Pair) -> None:
        """Name a pair and watch the reveal to its end."""
        self.name(pair)
        self.wait_until(lambda: self.simulator.app.screen.done)

    def move_on(self) -> None:
        """From a finished reveal to the next turn, or to the end of the game."""
        self.simulator.press("ok wait:500")
        if self.simulator.app.place == "handover":
            self.simulator.press("ok")

    def finish(self, choose: Chooser) -> None:
        """From a turn to the winner or the end of the run."""
        while self.simulator.app.place == "turn":
            self.guess(choose(self.simulator.app.session().game.deal))
            self.move_on()
