"""A match's scores, and how good each player's eye is."""

from exacto.screens import Screen
from exacto.widgets.scoreboard import Scoreboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.session import Session
    from exacto.system.destination import Go
    from exacto.widgets.ui import Ui


class Standings(Screen):
    NEEDS = ("session",)
    keeps_table = True

    def __init__(self, ui: "Ui", session: "Session") -> None:
        self.ui = ui
        self.in_game = not session.game.over
        self.scoreboard = Scoreboard(ui, session, "Rematch")

    def enter(self) -> "Scene":
        scene = self.ui.scene()
        scene.heading("Standings" if self.in_game else "Final scores")
        self.scoreboard.draw(scene)
        return scene

    def handle(self, button: int) -> "Go | None":
        return self.scoreboard.handle(button)
