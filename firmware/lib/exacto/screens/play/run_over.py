from exacto.devices import OK
from exacto.draw.colours import GOLD, GREY
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.session import Session
    from exacto.widgets.ui import Ui


class RunOver(Screen):
    NEEDS = ("session",)
    drops_early_presses = True

    def __init__(self, ui: "Ui", session: "Session") -> None:
        self.ui = ui
        self.run = session.game
        self.rank = session.rank

    def enter(self) -> "Scene":
        ui, metrics, scene = self.ui, self.ui.metrics, self.ui.scene()
        scene.heading("Run over")
        y = metrics.down(58)
        scene.centred("%d points" % self.run.scores[0], y)
        if self.rank is None:
            scene.face(self.run.seats, 0, metrics.middle, metrics.down(32), large=True)
            scene.centred("Try again!", y + metrics.bar, GREY)
            scene.hints(ui.labels, "Next")
        else:
            scene.large_picture("trophy", metrics.middle, metrics.down(32))
            scene.centred("Top ten: number %d" % (self.rank + 1), y + metrics.bar, GOLD)
            scene.hints(ui.labels, "Sign it")
            ui.cues.play(cues.WIN)
        return scene

    def handle(self, button: int) -> Go | None:
        if button != OK:
            return None
        return Go("play.standings") if self.rank is None else Go("play.initials", self.rank)
