"""A round played by itself, with captions: one miss, then the fit."""

from exacto.devices import BACK, OK
from exacto.draw.table import BOTTOM, OVERLAY, TOP
from exacto.draw.text import UNDO
from exacto.rules.geometry import length, squared
from exacto.rules.match import Match
from exacto.rules.setup import PERSON, Setup
from exacto.screens import Screen
from exacto.system.destination import Go
from exacto.widgets.picker import Picker
from exacto.widgets.verdict import try_guess
from exacto.words import message, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui

# What a miss and a fit lead to.
_IN_TURNS = (message("No fit: pass on"), message("A fit wins it!"))
_IN_SECRET = (message("Close, but wait..."), message("The closest wins!"))
_ALONE = (message("No fit: lose a life"), message("A fit scores!"))


class HowTo(Screen):
    NEEDS = ("session", "stage")

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage", in_game: bool = False) -> None:
        self.ui = ui
        self.in_game = in_game
        self.outcomes = _IN_TURNS
        if in_game and (session.game.SECRET or session.game.ALONE):
            self.outcomes = _IN_SECRET if session.game.SECRET else _ALONE
        self.game = session.demo_of(Match, Setup([PERSON, PERSON], level=1, first_to=1))
        self.stage = stage
        self.table = stage.table

    def enter(self) -> "Scene":
        self.deal = self.game.deal
        self.stage.lay_front(self.deal)
        self.table.layer(BOTTOM).hints(self.ui.labels, None, UNDO)
        self.say(tr("How to play"))
        return self.table.scene

    def say(self, words: str) -> None:
        self.table.layer(TOP).heading(words)

    def animate(self) -> "Script":
        table = self.table
        yield 900
        table.show_back(True)
        self.say(tr("See the 2 holes"))
        for _ in range(3):
            for which in (0, 1):
                table.layer(OVERLAY).picture("chosen", *table.hole(which))
                yield 400
        table.layer(OVERLAY)
        # Translators: its lines show one after the other.
        for words in tr("Which 2 circles\nare as far apart?").split("\n"):
            self.say(words)
            yield 1700
        fit, near = self.two_closest()
        yield from self.try_out(near, tr("Pick two"), tr(self.outcomes[0]))
        yield 2200
        self.ui.show(self.stage.lay_front(self.deal).scene)
        again = tr("Try again") if self.outcomes == _ALONE else tr("Next player")
        self.say(again)
        yield 600
        yield from self.try_out(fit, again, tr(self.outcomes[1]))

    def two_closest(self) -> list[tuple[int, int]]:
        deal = self.deal
        misses = [
            (abs(length(squared(deal.circles[a], deal.circles[b])) - deal.span), (a, b))
            for a, b in deal.untried()
        ]
        return [pair for _, pair in sorted(misses)[:2]]

    def try_out(self, pair: tuple[int, int], before: str, after: str) -> "Script":
        picker = Picker(self.ui, self.table, only_hint=UNDO)
        self.say(before)
        yield 700
        yield from picker.act_out(pair)
        guess = self.game.guess(*pair)
        assert guess
        yield from try_guess(self.ui, self.stage, self.game.setup, guess, offer_ok=guess.right)
        yield 100  # the last hop and a new heading are too much for one frame
        self.say(after)

    def handle(self, button: int) -> Go | None:
        if button not in (OK, BACK):
            return None
        return Go("play.pause" if self.in_game else "menus.title")

    def leave(self) -> None:
        self.stage.clear()  # before the next screen's code is loaded
