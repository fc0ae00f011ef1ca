"""The player names two colours."""

from exacto.devices import BACK
from exacto.draw.text import PAUSE
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.buttons import EXTRA_PRESS_MS
from exacto.system.flow import Go
from exacto.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts
    from exacto.system.flow import Script


class Turn(Screen):
    on_table = in_game = drops_early_presses = True

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.game = self.session.game
        self.seat = self.game.seats[self.game.turn]

    def enter(self) -> None:
        given = self.game.deal.given() if self.seat == HELPED else None
        only_hint = PAUSE if self.seat >= ROBOT else None
        self.picker = Picker(self.ui, self.parts.table(), given, only_hint)

    def handle(self, button: int) -> Go | None:
        by_robot = self.seat >= ROBOT
        if button == BACK and (by_robot or not self.picker.can_undo()):
            return Go("play.pause")
        colours = None if by_robot else self.picker.handle(button)
        return self.guess(colours) if colours else None

    def animate(self) -> "Script":
        if self.seat >= ROBOT:
            game, deal = self.game, self.game.deal
            yield 700
            chance = Chance(game.seed, game.guesses + 1)
            strength, untried = self.seat - ROBOT, deal.untried()
            pair = robot.choose(deal.circles, deal.holes, deal.aspect, untried, strength, chance)
            yield from self.picker.act_out(game.to_act_out(pair))
            yield self.guess(pair)

    def guess(self, colours: tuple[int, int]) -> Go:
        guess = self.session.guess(*colours)
        assert guess  # neither the picker nor a robot names a pair that has been tried
        if guesses := self.game.to_reveal(guess):
            return Go("play.reveal", guesses)
        self.ui.cues.play(cues.PICK)
        return Go("play.handover", EXTRA_PRESS_MS)
