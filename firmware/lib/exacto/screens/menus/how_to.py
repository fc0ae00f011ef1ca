"""A round played by itself, with captions: one miss, then the fit."""

from exacto.devices import BACK, OK
from exacto.draw.table import ASIDE, BOTTOM, COVER, OVERLAY, TOP
from exacto.draw.text import UNDO
from exacto.rules.match import Match
from exacto.rules.setup import PERSON, Setup
from exacto.screens import Screen, modes
from exacto.system.flow import Go
from exacto.widgets.picker import Picker
from exacto.widgets.trial import try_guess
from exacto.words import message, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Script

# What it says after a miss, before the next try, and after a fit.
_LESSONS = {
    "turns": (message("No fit: pass on"), message("Next player"), message("A fit wins it!")),
    "closest": (
        message("Close, but wait..."),
        message("Next player"),
        message("The closest wins!"),
    ),
    "solo": (message("No fit: lose a life"), message("Try again"), message("A fit scores!")),
    "today": (message("One guess a board"), message("This pair fits"), message("A fit scores!")),
}


class HowTo(Screen):
    on_table = True

    def __init__(self, parts: "Parts", in_game: bool = False) -> None:
        super().__init__(parts)
        self.in_game = in_game
        self.lesson = (modes.of(self.session.game) if in_game else modes.MODES[0]).lesson
        self.game = self.session.demo_of(Match, Setup([PERSON, PERSON], level=1, first_to=1))
        self.table = parts.table()

    def enter(self) -> "Scene":
        self.deal = self.game.deal
        self.table.cover_bar()  # with the captions
        self.ui.hints(self.table.layer(BOTTOM), None, UNDO)
        self.say(tr("How to play"))
        return self.table.scene

    def say(self, words: str) -> None:
        self.table.layer(COVER).heading(words)

    def animate(self) -> "Script":
        table = self.table
        table.bar = None  # the lesson has no scores
        table.layer(TOP)
        yield from self.parts.lay(self.deal)
        yield 600
        table.show_holes(True)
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
        missed, again, won = [tr(words) for words in _LESSONS[self.lesson]]
        yield from self.try_out(near, tr("Pick two"), missed)
        yield 2200
        table.sweep(self.ui.display.refresh)
        self.say(again)
        yield 100
        yield from self.parts.lay(self.deal)
        yield 300
        yield from self.try_out(fit, again, won)

    def two_closest(self) -> list[tuple[int, int]]:
        deal = self.deal
        misses = [(abs(deal.apart(*pair) - deal.span), pair) for pair in deal.untried()]
        return [pair for _, pair in sorted(misses)[:2]]

    def try_out(self, pair: tuple[int, int], before: str, after: str) -> "Script":
        picker = Picker(self.ui, self.table, watched=(None, UNDO))
        picker.show_colours()
        self.say(before)
        yield 700
        yield from picker.act_out(pair)
        guess = self.game.guess(*pair)
        assert guess
        aside = self.table.layer(ASIDE)
        yield from try_guess(self.ui, self.table, aside, self.game.setup, guess, guess.right)
        yield 100  # the last hop and a new heading are too much for one frame
        self.say(after)

    def leave(self) -> None:
        self.table.uncover_bar()

    def handle(self, button: int) -> Go | None:
        if button not in (OK, BACK):
            return None
        return Go("play.pause") if self.in_game else Go("menus.title")
