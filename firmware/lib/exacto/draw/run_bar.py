"""The top bar of a solo run: lives, points, the score to beat and the streak."""

from exacto.draw.colours import BAD, GOLD, GREY, PANEL, WHITE
from exacto.draw.text import HEART, LEFT, RIGHT, STAR, ink
from exacto.rules.setup import HELPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.rules.solo import Run


class RunBar:
    def __init__(self, scene: "Scene", game: "Run", to_beat: int) -> None:
        """`to_beat` is the best of the top ten, or 0."""
        metrics, y = scene.metrics, scene.metrics.top_line
        self.game = game
        pitch = metrics.cell + 2
        self._hearts = [
            scene.text(HEART, metrics.cell + life * pitch, y) for life in range(game.LIVES)
        ]
        if HELPED in game.seats:
            scene.picture("middle_bulb", metrics.cell * 3 // 2 + game.LIVES * pitch, y)
        self._points_at = (metrics.middle - 3 * metrics.cell, y)
        self._points = scene.text("", self._points_at[0], y, columns=4)
        self._best = to_beat if game.top_ten_entry() else 0
        if self._best:
            x = metrics.middle + 2 * metrics.cell
            scene.picture("small_cup", x, y)
            self._to_beat = scene.text("", x + metrics.cell, y, GREY, LEFT, 5)
        self.corner = scene.layer()
        self._streak = self.corner.text("", metrics.width - 1, y, GOLD, RIGHT, 3)

    def show_turn(self) -> None:
        game = self.game
        for life, heart in enumerate(self._hearts):
            heart.set(HEART, ink(BAD if life < game.lives else PANEL))
        points = game.scores[0]
        colour = GOLD if 0 < self._best < points else WHITE
        self._points.set("%d" % points, ink(colour))
        if self._best:  # once it is beaten, the cup has this run's points
            self._to_beat.set("%d" % max(self._best, points), ink(GOLD if colour == GOLD else GREY))
        streak = game.eyes[0].streak
        self._streak.set(STAR + "%d" % streak if streak else "")

    def show_score(self, player: int) -> None:
        self.show_turn()

    def score_at(self, player: int) -> tuple[int, int]:
        return self._points_at
