"""Trying a guess: the back is laid on the front, and the other half says how it went."""

from exacto.draw.cheer import cheering, fly, hop
from exacto.draw.colours import BAD, GOOD, LETTERING, NAMES
from exacto.draw.table import ASIDE, BOTTOM
from exacto.system import cues
from exacto.system.modules import Temporary
from exacto.words import decimal, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.rules.deal import Guess
    from exacto.rules.setup import Setup
    from exacto.widgets.ui import Ui


def try_guess(
    ui: "Ui", stage: "Stage", setup: "Setup", guess: "Guess", offer_ok: bool
) -> "Iterator[int]":
    table = stage.table
    with Temporary():  # a small heap has room for only one step's code at a time
        from exacto.draw.lay_on import landing, lay_on, shows_through
    table.layer(BOTTOM).colour_pair(guess.first, tr(NAMES[guess.second]), LETTERING[guess.second])
    yield from lay_on(table, guess)
    colour, _, hole = landing(table, guess)
    glimpse = (colour, hole) if shows_through(table, guess) else None
    del landing, lay_on, shows_through
    say_verdict(ui, table.layer(BOTTOM), guess, offer_ok)
    if not guess.right:
        with Temporary():
            from exacto.draw.miss import show_miss
        yield from show_miss(table, guess, glimpse)
        if stage.bar:
            stage.bar.show_score(guess.player)
        yield 100
        ui.cues.play(cues.MISS)
        return
    aside, (width, height) = table.layer(ASIDE), table.board
    aside.large_picture("tick", table.back_middle, table.top + height // 5)
    animal = cheering(aside, setup, guess.player, table.back_middle, table.top + height * 2 // 3)
    yield 100
    ui.cues.play(cues.HIT)
    yield from hop(animal, 2)
    yield from award(ui, stage, aside, guess, (table.front_x + width // 2, table.top + height // 2))
    yield from hop(animal)


def award(
    ui: "Ui", stage: "Stage", scene: "Scene", guess: "Guess", start: tuple[int, int]
) -> "Iterator[int]":
    """The board that was won travels to the player's score."""
    if stage.bar:
        yield from fly(scene, start, stage.bar.score_at(guess.player))
        stage.bar.show_score(guess.player)
        ui.cues.play(cues.SCORE)
        yield 30


def say_verdict(ui: "Ui", bar: "Scene", guess: "Guess", offer_ok: bool, fine: bool = False) -> None:
    """A wide miss is rounded to whole millimetres, unless it must be `fine`."""
    if guess.right:
        bar.footer(tr("EXACTO!") if guess.points <= 1 else tr("EXACTO! +%d") % guess.points, GOOD)
    else:
        tenths = abs(guess.error)
        amount = decimal(tenths) if fine or tenths < 100 else "%d" % ((tenths + 5) // 10)
        # Translators: %s is a number, such as 4.5.
        words = tr("%s mm too long") if guess.error > 0 else tr("%s mm too short")
        bar.footer(words % amount, BAD)
    if offer_ok:
        bar.hints(ui.labels, "")
