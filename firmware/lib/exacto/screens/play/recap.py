"""Lays the table again for a reveal that was cut off by the power."""

from exacto.draw.match_bar import MatchBar
from exacto.draw.run_bar import RunBar
from exacto.screens import Screen
from exacto.system.flow import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.draw.scene import Scene
    from exacto.system.flow import Script


class Recap(Screen):
    on_table = in_game = True

    def enter(self) -> "Scene":
        table, game = self.parts.table(), self.session.game
        self.guesses, self.session.untold = self.session.untold, []
        table.lay_front(self.guesses[0].deal)
        table.show_back(True)
        bar: Any = MatchBar if game.seats[1:] else RunBar
        # The bar shows the game as it stood, until the reveal hands out the points.
        scores, turn = list(game.scores), game.turn
        game.turn = self.guesses[-1].player
        for guess in self.guesses:
            game.scores[guess.player] -= guess.points
        table.show_bar(bar, game)
        game.scores, game.turn = scores, turn
        return table.scene

    def animate(self) -> "Script":
        yield 700
        yield Go("play.reveal", self.guesses)
