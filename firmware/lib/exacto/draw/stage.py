"""Everything that play draws on, kept from game to game: the heap never compacts."""

from exacto.deck import DeckFile
from exacto.draw.art import Art
from exacto.draw.lay_on import LayOn
from exacto.draw.scene import Scene
from exacto.draw.score_bar import MatchBar, RunBar, chip
from exacto.draw.table import ASIDE, OVERLAY, TOP, Table, show
from exacto.game import Game


class Stage:
    def __init__(self, art: Art, file: DeckFile) -> None:
        self.table = Table(art, file.board, file.radius)
        self.lay_on = LayOn(self.table)
        self._chip = chip(art)
        self._bar: MatchBar | RunBar | None = None

    def set(self, game: Game) -> Table:
        """Clear the table, and lay out the game's front and scores."""
        table = self.table
        table.layer(OVERLAY)
        table.layer(ASIDE)
        table.lay_out(game.deal)
        table.clear_marks()
        table.show_back(False)
        bar = self.bar(game)
        bar.show_turn()
        table.layer(TOP, bar.scene.group)
        return table

    def free_corner(self, free: bool) -> None:
        """The top right corner, for the low-battery sign."""
        if self._bar:
            show(self._bar.corner.grid, not free)

    def bar(self, game: Game) -> "MatchBar | RunBar":
        if not self._bar or self._bar.game is not game:
            if isinstance(self._bar, MatchBar):
                self._bar.scene.group.remove(self._chip)
            scene = Scene(self.table.art)
            if game.solo:
                self._bar = RunBar(scene, game)  # type: ignore[arg-type]
            else:
                self._bar = MatchBar(scene, game, self._chip)
        return self._bar
