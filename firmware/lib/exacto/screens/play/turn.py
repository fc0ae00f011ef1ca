"""The player names two colours."""

from exacto.devices import BACK
from exacto.draw.text import PAUSE
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.buttons import EXTRA_PRESS_MS
from exacto.system.destination import Go
from exacto.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.stage import Stage
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui


class Turn(Screen):
    NEEDS = ("session", "stage")
    on_table = in_game = points = drops_early_presses = True

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage") -> None:
        self.ui = ui
        self.session = session
        self.table = stage.table
        self.game = session.game
        self.seat = self.game.seats[self.game.turn]

    def enter(self) -> None:
        given = self.game.deal.given() if self.seat == HELPED else None
        self.picker = Picker(self.ui, self.table, given, PAUSE if self.seat >= ROBOT else None)

    def handle(self, button: int) -> Go | None:
        by_robot = self.seat >= ROBOT
        if button == BACK and (by_robot or not self.picker.can_undo()):
            return Go("play.pause")
        colours = None if by_robot else self.picker.handle(button)
        return self.guess(colours) if colours else None

    def tap(self, place: tuple[int, int]) -> Go | None:
        colours = None if self.seat >= ROBOT else self.picker.tap(place)
        return self.guess(colours) if colours else None

    def arrow_reach(self) -> int:
        return self.picker.arrow_reach

    def animate(self) -> "Script":
        if self.seat >= ROBOT:
            game, deal = self.game, self.game.deal
            yield 700
            chance = Chance(game.seed, game.guesses + 1)
            pair = robot.choose(deal.circles, deal.holes, deal.untried(), self.seat - ROBOT, chance)
            if not game.SECRET:
                yield from self.picker.act_out(pair)
            yield self.guess(pair)

    def guess(self, colours: tuple[int, int]) -> Go:
        guess = self.session.guess(*colours)
        if not self.game.sealed:
            return Go("play.reveal", guess)
        self.ui.cues.play(cues.PICK)
        return Go("play.handover", EXTRA_PRESS_MS)
