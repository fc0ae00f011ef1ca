"""Trying a guess: the back is laid on the front, and the other half says how it went."""

from exacto.draw.colours import LETTERING, NAMES
from exacto.draw.lay_on import landing, lay_on, shows_through
from exacto.draw.table import ASIDE, BOTTOM
from exacto.system import cues
from exacto.widgets.verdict import say_verdict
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
    """Each outcome loads its own code before anything moves. A small heap cannot hold both."""
    if guess.right:
        return _hit(ui, table, setup, guess, offer_ok)
    return _miss(ui, table, guess, offer_ok)


def _miss(ui: "Ui", table: "Table", guess: "Guess", offer_ok: bool) -> "Iterator[int]":
    from exacto.draw.miss import show_miss

    yield from _judge(ui, table, guess, offer_ok)
    colour, _, hole = landing(table, guess)
    yield from show_miss(table, guess, (colour, hole) if shows_through(table, guess) else None)
    if table.bar:
        table.bar.show_score(guess.player)
    yield 100
    ui.cues.play(cues.MISS)


def _hit(
    ui: "Ui", table: "Table", setup: "Setup", guess: "Guess", offer_ok: bool
) -> "Iterator[int]":
    from exacto.widgets.cheer import award, cheering, hop

    yield from _judge(ui, table, guess, offer_ok)
    aside, (width, height) = table.layer(ASIDE), table.board
    aside.large_picture("tick", table.back_middle, table.top + height // 5)
    animal = cheering(aside, setup, guess.player, table.back_middle, table.top + height * 2 // 3)
    yield 100
    ui.cues.play(cues.HIT)
    yield from hop(animal, 2)
    yield from award(ui, table, aside, guess, (table.front_x + width // 2, table.top + height // 2))
    yield from hop(animal)


def _judge(ui: "Ui", table: "Table", guess: "Guess", offer_ok: bool) -> "Iterator[int]":
    table.layer(BOTTOM).colour_pair(guess.first, tr(NAMES[guess.second]), LETTERING[guess.second])
    yield from lay_on(table, guess)
    say_verdict(ui, table.layer(BOTTOM), guess, offer_ok)
