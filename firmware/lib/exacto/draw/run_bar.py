"""The top bar of a solo run: lives, points and the streak."""

from exacto.draw.colours import BAD, GOLD, PANEL
from exacto.draw.text import HEART, RIGHT, STAR, ink
from exacto.rules.setup import HELPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.rules.solo import Run


class RunBar:
    def __init__(self, scene: "Scene", game: "Run") -> None:
        metrics, y = scene.metrics, scene.metrics.top_line
        self.game = game
        pitch = metrics.cell + 2
        self._hearts = [
            scene.text(HEART, metrics.cell + life * pitch, y) for life in range(game.LIVES)
        ]
        if HELPED in game.seats:
            scene.picture("middle_bulb", metrics.cell * 3 // 2 + game.LIVES * pitch, y)
        self._points_at = (metrics.middle, y)
        self._points = scene.centred("", y, columns=4)
        self.corner = scene.layer()
        self._streak = self.corner.text("", metrics.width - 1, y, GOLD, RIGHT, 3)

    def show_turn(self) -> None:
        game = self.game
        for life, heart in enumerate(self._hearts):
            heart.set(HEART, ink(BAD if life < game.lives else PANEL))
        self._points.set("%d" % game.scores[0])
        self._streak.set(STAR + "%d" % game.streak if game.streak else "")

    def show_score(self, player: int) -> None:
        self.show_turn()

    def score_at(self, player: int) -> tuple[int, int]:
        return self._points_at
