"""A round played by itself, with captions: one miss, then the fit."""

from exacto.devices import BACK, OK
from exacto.draw.scene import Scene
from exacto.draw.table import BOTTOM, OVERLAY, TOP
from exacto.rules.geometry import length, squared
from exacto.rules.seats import PERSON
from exacto.screens import Go, Screen
from exacto.screens.reveal import revealing
from exacto.screens.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens import Script


class HowTo(Screen):
    def enter(self) -> Scene:
        session = self.app.session()
        session.start_demo([PERSON, PERSON], 1)
        self.game = session.game
        self.table = self.app.stage().set(self.game)
        self.table.layer(BOTTOM).hints(self.app.device.labels, "Done")
        self.say("How to play")
        return self.table.scene

    def say(self, words: str) -> None:
        self.app.stage().bar = None
        self.table.layer(TOP).heading(words)

    def animate(self) -> "Script":
        app, table = self.app, self.table
        yield 900
        table.show_back(True)
        self.say("See the 2 holes")
        for _ in range(3):
            for which in (0, 1):
                table.layer(OVERLAY).picture("chosen", *table.hole(which))
                yield 400
        table.layer(OVERLAY)
        for words in ("Which 2 circles", "are as far apart?"):
            self.say(words)
            yield 1700
        fit, near = self.two_closest()
        yield from self.try_out(near, "Pick two", "No fit: pass on")
        yield 2200
        app.show(app.stage().set(self.game).scene)
        self.say("Next player")
        yield 600
        yield from self.try_out(fit, "Next player", "A fit wins it!")

    def two_closest(self) -> list[tuple[int, int]]:
        deal = self.game.deal
        misses = [
            (abs(length(squared(deal.circles[a], deal.circles[b])) - deal.span), (a, b))
            for a, b in deal.untried()
        ]
        return [pair for _, pair in sorted(misses)[:2]]

    def try_out(self, pair: tuple[int, int], before: str, after: str) -> "Script":
        turn = Turn(self.app)
        turn.enter()
        self.say(before)
        yield 700
        yield from turn.act_out(pair)
        guess = self.game.guess(*pair)
        assert guess
        yield from revealing(self.app, guess, guess.right)
        self.say(after)

    def handle(self, button: int) -> Go | None:
        return Go("title") if button in (OK, BACK) else None
