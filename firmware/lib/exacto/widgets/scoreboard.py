"""How well each player has judged. After a game it offers another."""

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PANEL, WHITE
from exacto.draw.text import RIGHT
from exacto.rules.geometry import rounded
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.rules.game import Eye
    from exacto.storage.session import Session
    from exacto.widgets.ui import Ui

_LINES = 7  # the headings, and six players


class Scoreboard:
    def __init__(self, ui: "Ui", session: "Session", again: str) -> None:
        """`again` is the word for playing once more."""
        self.ui = ui
        self.session = session
        self.again = again

    def draw(self, scene: "Scene", lines_down: int = 0) -> None:
        metrics, game = scene.metrics, self.session.game
        cell, pitch = metrics.cell, metrics.between_bars // _LINES
        left = max(2, metrics.middle - 11 * cell)
        right = metrics.width - left
        columns = (left + 5 * cell, metrics.middle + 5 * cell // 2, right)
        y = metrics.height // 2 - pitch * len(game.seats) // 2 + pitch * lines_down
        for words, x in zip(("won", "1st go", "error"), columns):
            scene.text(words, x, y, GREY, RIGHT)
        for player in sorted(range(len(game.seats)), key=lambda one: (-game.scores[one], one)):
            scene.box(left, y + pitch // 2, right - left, 1, PANEL)
            y += pitch
            scene.face(game.seats, player, left + cell, y)
            leads = 0 < game.scores[player] == max(game.scores)
            for words, x in zip(_figures(game.eyes[player]), columns):
                scene.text(words, x, y, GOLD if leads else WHITE, RIGHT)
        if game.over:
            scene.hints(self.ui.labels, self.again, "Menu")
        else:
            scene.hints(self.ui.labels, None, "Back")

    def handle(self, button: int) -> Go | None:
        game = self.session.game
        if button not in (OK, BACK):
            return None
        if not game.over:
            return Go("play.pause")
        if button == BACK:
            return Go("menus.title")
        self.session.start(type(game))
        return Go("play.handover")


def _figures(eye: "Eye") -> tuple[str, str, str]:
    if not eye.guesses:
        return "0", "-", "-"
    first_go = "%d%%" % rounded(100 * eye.firsts_right, eye.firsts)
    return "%d" % eye.right, first_go, "%d.%dmm" % divmod(rounded(eye.error, eye.guesses), 10)
