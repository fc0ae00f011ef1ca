"""The player names two colours."""

from exacto.devices import BACK, NEXT, OK, PREV
from exacto.draw.colours import GREY, LETTERING, NAMES
from exacto.draw.scene import Scene
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import LEFT, PAUSE, RIGHT, TICK, UNDO, Text, ink
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.seats import HELPED, ROBOT
from exacto.screens import Go, Screen, moved
from exacto.system import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.app import App
    from exacto.screens import Script


def name_pair(bar: Scene, first: int, second: str, colour: int = GREY) -> Text:
    gap, y = 4 * bar.art.unit, bar.bottom_line
    bar.text(NAMES[first], bar.middle - gap, y, LETTERING[first], RIGHT)
    bar.text("+", bar.middle, y, GREY)
    return bar.text(second, bar.middle + gap, y, colour, LEFT, 6)


class Turn(Screen):
    in_game = True
    drops_early_presses = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.game = app.session().game
        self.table = app.stage().table
        self.seat = self.game.seats[self.game.turn]

    def enter(self) -> None:
        deal = self.game.deal
        self.colours = deal.colours_by_place()
        self.given = deal.given() if self.seat == HELPED else None
        if self.given is not None:
            self.colours.remove(self.given)
        self.at = 0
        self.table.layer(ASIDE)
        self.table.show_back(True)
        self.choose(self.given)

    def choose(self, first: int | None) -> None:
        self.first = first
        self.table.choose(first)
        bar = self.table.layer(BOTTOM)
        cell, y = 6 * self.app.art.unit, bar.bottom_line
        bar.hints(self.app.device.labels, TICK, PAUSE if first == self.given else UNDO)
        if first is None:
            self.name = bar.text("", bar.middle, y, columns=6)
            reach = 4 * cell + cell // 2
        else:
            self.name = name_pair(bar, first, "?")
            reach = 7 * cell + cell // 2
        if reach + 3 * cell < bar.middle:
            bar.arrows(y, reach)
        self.point()

    def point(self) -> None:
        colour = self.colours[self.at]
        self.table.point_at(colour)
        if colour == self.first:
            self.name.set("?", ink(GREY))
        else:
            self.name.set(NAMES[colour], ink(LETTERING[colour]))

    def handle(self, button: int) -> Go | None:
        if self.seat >= ROBOT:
            return Go("pause") if button == BACK else None
        return self.press(button)

    def press(self, button: int) -> Go | None:
        colour, cue = self.colours[self.at], cues.REFUSE
        if button in (PREV, NEXT):
            self.at = moved(self.at, button, len(self.colours))
            self.point()
            cue = cues.MOVE
        elif button == BACK and self.first == self.given:
            return Go("pause")
        elif button == BACK:
            self.choose(None)
            cue = cues.UNDO
        elif self.first is None:
            self.choose(colour)
            cue = cues.PICK
        elif colour != self.first:
            guess = self.app.session().guess(self.first, colour)
            if guess:
                return Go("reveal", guess)
            self.name.set("tried", ink(GREY))
        self.app.cues.play(cue)
        return None

    def animate(self) -> "Script":
        if self.seat >= ROBOT:
            game, deal = self.game, self.game.deal
            yield 700
            chance = Chance(game.seed, game.guesses + 1)
            pair = robot.choose(deal.circles, deal.holes, deal.untried(), self.seat - ROBOT, chance)
            yield from self.act_out(pair)
            yield self.press(OK) or 0

    def act_out(self, pair: tuple[int, int]) -> "Iterator[int]":
        """Pick the first colour and move to the second, as a player would."""
        for colour in pair:
            ahead = (self.colours.index(colour) - self.at) % len(self.colours)
            while self.colours[self.at] != colour:
                self.press(NEXT if ahead <= len(self.colours) // 2 else PREV)
                yield 220
            yield 300
            if self.first is None:
                self.press(OK)
                yield 400
