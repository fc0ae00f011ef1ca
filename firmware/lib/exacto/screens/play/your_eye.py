"""A solo run's standings."""

from exacto.screens import Screen
from exacto.widgets.scoreboard import Scoreboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.session import Session
    from exacto.system.destination import Go
    from exacto.widgets.ui import Ui


class YourEye(Screen):
    NEEDS = ("session",)
    keeps_table = True

    def __init__(self, ui: "Ui", session: "Session") -> None:
        self.ui = ui
        self.seats = session.game.seats
        self.in_game = not session.game.over
        self.scoreboard = Scoreboard(ui, session, "Again")

    def enter(self) -> "Scene":
        metrics, scene = self.ui.metrics, self.ui.scene()
        scene.heading("Your eye")
        scene.face(self.seats, 0, metrics.middle, metrics.down(32), large=True)
        self.scoreboard.draw(scene, lines_down=1)
        return scene

    def handle(self, button: int) -> "Go | None":
        return self.scoreboard.handle(button)
