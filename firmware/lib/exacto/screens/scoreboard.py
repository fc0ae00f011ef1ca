"""What the pages of the standings share: a heading, and the ways on."""

from exacto.devices import BACK, NEXT, OK
from exacto.draw.hints import draw_arrows
from exacto.screens import Screen
from exacto.system.destination import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.session import Session
    from exacto.widgets.ui import Ui


class Scoreboard(Screen):
    NEEDS = ("session",)
    keeps_table = True
    other_page: str | None

    def __init__(self, ui: "Ui", session: "Session") -> None:
        self.ui = ui
        self.session = session
        self.game = session.game
        self.in_game = not session.game.over
        if self.game.ALONE:
            self.other_page = None

    def page(self, heading: str) -> "Scene":
        ui, game, scene = self.ui, self.game, self.ui.scene()
        scene.heading(heading)
        if self.other_page:
            reach = max(len(heading) + 3, 15) * ui.metrics.cell // 2
            draw_arrows(scene, ui.labels, ui.metrics.top_line, reach)
        if game.over:
            scene.hints(ui.labels, tr("Again") if game.ALONE else tr("Rematch"), tr("Menu"))
        else:
            scene.hints(ui.labels, None, tr("Back"))
        return scene

    def handle(self, button: int) -> Go | None:
        game = self.game
        if button not in (OK, BACK):
            return Go(self.other_page) if self.other_page else None
        if not game.over:
            return Go("play.pause")
        if button == BACK:
            return Go("menus.title")
        self.ui.view.release()  # a small heap cannot hold this page and a new game
        self.session.start(type(game), game.setup)
        return Go("play.handover")

    def tap(self, place: tuple[int, int]) -> Go | None:
        """Turns the page. A stray one must not start a rematch."""
        return self.handle(NEXT)
