"""The back is laid on the front."""

from exacto.devices import OK
from exacto.draw.colours import BAD, GOOD, LETTERING, NAMES
from exacto.draw.lay_on import lay_on
from exacto.draw.table import BOTTOM
from exacto.rules.deal import Guess
from exacto.rules.seats import ROBOT
from exacto.screens import Go, Screen
from exacto.screens.turn import name_pair
from exacto.system import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.app import App
    from exacto.screens import Script


def verdict(guess: Guess) -> str:
    if guess.right:
        return "EXACTO!" if guess.points == 1 else "EXACTO! +%d" % guess.points
    whole, tenths = divmod(abs(guess.error), 10)
    amount = "%d.%d" % (whole, tenths) if whole < 10 else "%d" % (whole + tenths // 5)
    return amount + (" mm too far" if guess.error > 0 else " mm too close")


def revealing(app: "App", guess: Guess, hint: bool) -> "Iterator[int]":
    table = app.stage().table
    name_pair(table.layer(BOTTOM), guess.first, NAMES[guess.second], LETTERING[guess.second])
    yield from lay_on(table, guess)
    yield 0
    bar = table.layer(BOTTOM)
    bar.text(verdict(guess), bar.middle, bar.bottom_line, GOOD if guess.right else BAD)
    if hint:
        bar.hints(app.device.labels, "")
    app.cues.play(cues.HIT if guess.right else cues.MISS)


class Reveal(Screen):
    in_game = True

    def __init__(self, app: "App", guess: Guess) -> None:
        self.app = app
        self.guess = guess
        self.game = app.session().game
        self.done = False

    def animate(self) -> "Script":
        by_robot = self.game.seats[self.guess.player] >= ROBOT
        yield from revealing(self.app, self.guess, not by_robot)
        bar = self.app.stage().bar
        if bar:
            bar.show_scores()
        yield 300
        self.done = True
        if by_robot:
            yield 1700
            yield self.onward()

    def handle(self, button: int) -> Go | None:
        return self.onward() if self.done and button == OK else None

    def onward(self) -> Go:
        if self.game.over:
            return Go("run_over" if self.game.solo else "winner")
        return Go("handover", 400)
