"""What the screens between two turns share: OK starts the turn, and back pauses."""

from exacto.devices import BACK, OK
from exacto.screens import Screen
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.stage import Stage
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui


class Waiting(Screen):
    NEEDS = ("session", "stage")
    on_table = in_game = True
    unattended = True  # whether it moves on by itself

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage", ignore_ok_ms: int = 0) -> None:
        """`ignore_ok_ms` keeps the last player's extra press from skipping this screen."""
        self.ui = ui
        self.stage = stage
        self.game = session.game
        self.ignore_ok_ms = ignore_ok_ms

    def animate(self) -> "Script":
        yield self.ignore_ok_ms
        self.ignore_ok_ms = 0
        if self.unattended:
            yield 700
            yield Go("play.turn")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            return Go("play.pause")
        return Go("play.turn") if button == OK and not self.ignore_ok_ms else None

    def leave(self) -> None:
        self.stage.table.sweep()
