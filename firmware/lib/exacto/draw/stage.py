"""The table and its top bar, kept from turn to turn."""

from exacto.draw.art import Art, show
from exacto.draw.score_bar import MatchBar, RunBar
from exacto.draw.table import ASIDE, OVERLAY, TOP, Table
from exacto.rules.deck import DeckFile
from exacto.rules.game import Game


class Stage:
    def __init__(self, art: Art, file: DeckFile) -> None:
        art.make_chip()
        self.table = Table(art, file.board, file.radius)
        self.bar: MatchBar | RunBar | None = None

    def set(self, game: Game) -> Table:
        """Lay out the game's front and scores on a clear table."""
        table = self.table
        table.layer(OVERLAY)
        table.layer(ASIDE)
        table.lay_out(game.deal)
        table.clear_marks()
        table.show_back(False)
        if not self.bar or self.bar.game is not game:
            scene = table.layer(TOP)
            self.bar = RunBar(scene, game) if game.solo else MatchBar(scene, game)
        self.bar.show_turn()
        return table

    def strike(self) -> None:
        """Free all but the table itself, for a screen that is no part of play."""
        self.bar = None
        self.table.clear_layers()

    def free_corner(self, free: bool) -> None:
        """The top right corner, for the low-battery sign."""
        if self.bar:
            show(self.bar.corner.grid, not free)
