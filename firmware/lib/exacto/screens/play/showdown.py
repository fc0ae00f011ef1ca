"""Closest wins: the back is laid on each secret guess, the worst first. Then they are listed."""

from exacto.draw.colours import BAD, GOLD, GOOD, PANEL, WHITE
from exacto.draw.scene import colour_of, name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import RIGHT, TICK
from exacto.rules.deal import Guess, pair
from exacto.rules.setup import ROBOT
from exacto.screens import modes
from exacto.screens.telling import Telling
from exacto.system import cues
from exacto.widgets.plates import plate, up_next
from exacto.widgets.verdict import say_verdict
from exacto.words import decimal, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.match_bar import MatchBar
    from exacto.draw.scene import Scene
    from exacto.parts import Parts

_EACH_MS = 800


class Showdown(Telling):
    top_bar: "MatchBar"

    def __init__(self, parts: "Parts", guesses: list[Guess]) -> None:
        super().__init__(parts)
        self.guesses = guesses
        self.unattended = min(self.game.seats) >= ROBOT

    def tell(self) -> "Iterator[int]":
        yield from self.lay_again(self.guesses[0].deal)
        if TYPE_CHECKING:
            assert isinstance(self.table.bar, MatchBar)
        self.top_bar = self.table.bar
        self.table.layer(BOTTOM).footer(tr("Who is closest?"), GOLD)
        yield 600
        yield from self.try_each()
        yield _EACH_MS
        yield from self.list_all()

    def try_each(self) -> "Iterator[int]":
        """And then the pair that fits, if nobody named it."""
        from exacto.draw.lay_on import lay_on  # a small heap cannot hold it beside the list

        table, height, lies_on = self.table, self.ui.metrics.next_plate, None
        for guess in self.guesses:
            self.top_bar.light_up(guess.player)
            named = pair(guess.first, guess.second)
            if named != lies_on and (guess.right or not self.hurried):
                table.layer(BOTTOM)
                table.layer(ASIDE)
                yield 100
                yield from lay_on(table, guess)
                lies_on = named
            aside = table.layer(ASIDE)
            y = plate(aside, table, table.top + table.board[1], height)
            self.draw_line(aside, aside, guess, y, height)
            say_verdict(self.ui, table.layer(BOTTOM), guess, offer_ok=False, fine=True)
            self.ui.cues.play(cues.HIT if guess.points else cues.UNDO)
            yield _EACH_MS
        if not guess.right:
            table.layer(ASIDE)
            table.layer(BOTTOM).footer(tr("This pair fits"), GOOD)
            yield 100
            yield from lay_on(table, table.deal.solved())

    def list_all(self) -> "Iterator[int]":
        """The nearest on top."""
        table, metrics, count = self.table, self.ui.metrics, len(self.guesses)
        has_room = table.board[1] - metrics.next_plate >= count * metrics.bar
        for_next = metrics.next_plate if has_room else metrics.small_face + 3
        room = table.board[1] - for_next
        pitch = min(room // count, 3 * metrics.bar // 2)
        heights = [table.top + (room + pitch * (count - 1 - 2 * at)) // 2 for at in range(count)]
        aside = table.layer(ASIDE)
        plate(aside, table, table.top + table.board[1], table.board[1])
        jumping = aside.layer()
        for guess, y in zip(self.guesses, heights):
            self.draw_line(aside, jumping if guess.points else aside, guess, y, pitch)
        self.name_winners([guess for guess in self.guesses if guess.points])
        yield 100
        yield from self.reward(aside, jumping, heights)
        yield 100
        if not self.guesses[-1].right:  # the back still lies on it
            bar = table.layer(BOTTOM)
            bar.footer(tr("This pair fits"), GOOD)
            self.ui.hints(bar, "")
        if not self.game.over:
            up_next(aside, table, self.game, for_next)
            modes.show_scores(self.parts)

    def reward(self, aside: "Scene", jumping: "Scene", heights: list[int]) -> "Iterator[int]":
        from exacto.widgets.cheer import award, hop  # here, so that it goes before the list grows

        table = self.table
        yield from hop(jumping, 2)
        for guess, y in zip(self.guesses, heights):
            if guess.points:
                yield from award(self.ui, table, aside, guess, (table.back_middle, y))

    def draw_line(self, scene: "Scene", faces: "Scene", guess: Guess, y: int, height: int) -> None:
        """Who, which pair, and how far off, in figures and as a bar."""
        metrics, table = scene.metrics, self.table
        left, width, face = table.back_x, table.board[0] - 2, metrics.small_face
        faces.face(
            self.game.setup, guess.player, left + face // 2 + 1, y, shared=self.top_bar.faces
        )
        mini = scene.minis((guess.first, guess.second), left + face + 4, y).tile_width
        words = TICK if guess.right else decimal(abs(guess.error))
        scene.text(words, left + width, y, GOLD if guess.points else WHITE, RIGHT, ground=PANEL)
        if guess.points:
            scene.picture("small_cup", left + face + 2 * mini + 6 + metrics.dots(4), y)
        if not guess.right:
            length = 1 + (width - face - 4) * abs(guess.error) // abs(self.guesses[0].error)
            top = y + min(height // 2 - metrics.edge, mini // 2 + 2)
            scene.box(left + width - length, top, length, metrics.edge, BAD)

    def name_winners(self, winners: list[Guess]) -> None:
        bar, setup, player = self.table.layer(BOTTOM), self.game.setup, winners[0].player
        if len(winners) == 1:
            # Translators: %s is an animal, who wins this round's board.
            bar.footer(tr("%s wins it") % name_of(setup, player), colour_of(setup, player))
        else:
            bar.footer(tr("A board each"), GOLD)
        self.ui.hints(bar, "")
