"""A guess at today's boards. Nobody gets a second, so a miss is followed by the answer."""

from exacto.draw.colours import GOOD, GREY
from exacto.draw.lay_on import lay_on
from exacto.draw.table import ASIDE, BOTTOM
from exacto.screens.telling import Telling
from exacto.storage.days import Days
from exacto.widgets.plates import list_tried, up_next
from exacto.widgets.trial import try_guess
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.rules.deal import Guess

_MISS_MS = 2200


class DayReveal(Telling):
    def __init__(self, parts: "Parts", guesses: "list[Guess]") -> None:
        super().__init__(parts)
        (self.guess,) = guesses
        Days(parts.saves.journal).note(self.game.seed, self.guess)

    def tell(self) -> "Iterator[int]":
        table, guess = self.table, self.guess
        aside = table.layer(ASIDE)
        yield from self.lay_again(guess.deal)
        yield from try_guess(self.ui, table, aside, self.game.setup, guess, guess.right)
        if not guess.right:
            yield _MISS_MS
            yield from self.show_answer(aside)
        if not self.game.over:
            up_next(aside, table, self.game, self.ui.metrics.next_plate)

    def show_answer(self, aside: "Scene") -> "Iterator[int]":
        table, deal, metrics = self.table, self.guess.deal, self.ui.metrics
        table.sweep(self.ui.display.refresh)
        table.layer(BOTTOM).footer(tr("Which was it?"), GREY)
        yield from self.parts.lay(deal)
        table.show_holes(True)
        yield 600
        yield from lay_on(table, deal.solved())
        foot = table.top + table.board[1] - (0 if self.game.over else metrics.next_plate)
        list_tried(aside, table, deal.tried, foot, metrics.tried_plate(table.radius))
        bar = table.layer(BOTTOM)
        bar.footer(tr("This pair fits"), GOOD)
        self.ui.hints(bar, "")
