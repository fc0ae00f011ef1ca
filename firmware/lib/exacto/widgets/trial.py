"""Trying a guess: the back is laid on the front, and the other half says how it went."""

from exacto.draw.cheer import cheering, hop
from exacto.draw.colours import LETTERING, NAMES
from exacto.draw.lay_on import landing, lay_on, shows_through
from exacto.draw.miss import show_miss
from exacto.draw.table import ASIDE, BOTTOM
from exacto.system import cues
from exacto.widgets.verdict import award, say_verdict
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.table import Table
    from exacto.rules.deal import Guess
    from exacto.rules.setup import Setup
    from exacto.widgets.ui import Ui


def try_guess(
    ui: "Ui", table: "Table", setup: "Setup", guess: "Guess", offer_ok: bool
) -> "Iterator[int]":
    table.layer(BOTTOM).colour_pair(guess.first, tr(NAMES[guess.second]), LETTERING[guess.second])
    yield from lay_on(table, guess)
    colour, _, hole = landing(table, guess)
    glimpse = (colour, hole) if shows_through(table, guess) else None
    say_verdict(ui, table.layer(BOTTOM), guess, offer_ok)
    if not guess.right:
        yield from show_miss(table, guess, glimpse)
        if table.bar:
            table.bar.show_score(guess.player)
        yield 100
        ui.cues.play(cues.MISS)
        return
    aside, (width, height) = table.layer(ASIDE), table.board
    aside.large_picture("tick", table.back_middle, table.top + height // 5)
    animal = cheering(aside, setup, guess.player, table.back_middle, table.top + height * 2 // 3)
    yield 100
    ui.cues.play(cues.HIT)
    yield from hop(animal, 2)
    yield from award(ui, table, aside, guess, (table.front_x + width // 2, table.top + height // 2))
    yield from hop(animal)
