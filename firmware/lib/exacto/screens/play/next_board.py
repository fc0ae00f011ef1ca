"""A solo run's hand-over: the board's number and level. It moves on by itself."""

from exacto.devices import BACK, OK
from exacto.draw.colours import BAD, GOLD, PANEL
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import HEART, PAUSE, RIGHT, STAR, ink
from exacto.rules.setup import LEVELS
from exacto.rules.solo import Run
from exacto.screens import Screen
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui


class NextBoard(Screen):
    NEEDS = ("session", "stage")
    on_table = in_game = True

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage", ignore_ok_ms: int = 0) -> None:
        assert isinstance(session.game, Run)
        self.ui = ui
        self.stage = stage
        self.run = session.game
        self.ignore_ok_ms = ignore_ok_ms

    def enter(self) -> "Scene":
        run, metrics = self.run, self.ui.metrics
        table = self.stage.lay_front(run.deal)
        self.stage.show_bar(RunBar, run)
        aside = table.layer(ASIDE)
        x, y = table.back_middle, metrics.height // 2
        aside.text("Board %d" % run.round, x, y - metrics.bar // 2)
        aside.text(LEVELS[run.level], x, y + metrics.bar // 2, GOLD)
        table.layer(BOTTOM).hints(self.ui.labels, None, PAUSE)
        return table.scene

    def animate(self) -> "Script":
        yield self.ignore_ok_ms
        self.ignore_ok_ms = 0
        yield 700
        yield Go("play.turn")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            return Go("play.pause")
        return Go("play.turn") if button == OK and not self.ignore_ok_ms else None


class RunBar:
    """The top bar of a solo run: lives, points and the streak."""

    def __init__(self, scene: "Scene", game: Run) -> None:
        metrics, y = scene.metrics, scene.metrics.top_line
        self.game = game
        pitch = metrics.cell + 2
        self._hearts = [
            scene.text(HEART, metrics.cell + life * pitch, y) for life in range(game.LIVES)
        ]
        self.points = scene.centred("", y, columns=4)
        self.corner = scene.text("", metrics.width - 1, y, GOLD, RIGHT, 3)

    def show_scores(self) -> None:
        game = self.game
        for life, heart in enumerate(self._hearts):
            heart.set(HEART, ink(BAD if life < game.lives else PANEL))
        self.points.set("%d" % game.scores[0])
        self.corner.set(STAR + "%d" % game.streak if game.streak else "")

    show_turn = show_scores
