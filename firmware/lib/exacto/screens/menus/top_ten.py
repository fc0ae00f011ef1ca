from adafruit_displayio_layout.layouts.page_layout import PageLayout

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PANEL, WHITE
from exacto.draw.text import RIGHT
from exacto.screens import Screen
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from exacto.draw.scene import Scene
    from exacto.storage.saves import Saves
    from exacto.system.animation import Script
    from exacto.system.attract import Attract
    from exacto.widgets.ui import Ui

_PAGE = 5  # rows


class TopTen(Screen):
    NEEDS = ("saves", "attract")

    def __init__(
        self, ui: "Ui", saves: "Saves", attract: "Attract", new_rank: int | None = None
    ) -> None:
        self.ui = ui
        self.scores = saves.scores
        self.attracting = attract.running
        self.new_rank = new_rank
        self.has_more = len(self.scores) > _PAGE

    def enter(self) -> "Scene":
        metrics, scene = self.ui.metrics, self.ui.scene()
        self.scene = scene
        scene.heading("Solo top ten")
        self.pages = PageLayout(0, 0)
        self.pages.add_content(self.page(0))
        if self.has_more:
            self.pages.add_content(self.page(_PAGE))
            self.pages.show_page(page_index=(self.new_rank or 0) // _PAGE)
            scene.footer("more", GREY)
            scene.arrows(metrics.bottom_line, 20 * metrics.unit)
        scene.group.append(self.pages)
        scene.hints(self.ui.labels, "OK")
        return scene

    def page(self, first: int) -> "Group":
        metrics, page = self.ui.metrics, self.ui.scene()
        middle, cell, pitch = metrics.middle, metrics.cell, metrics.between_bars // _PAGE
        if not self.scores:
            page.large_picture("trophy", middle, metrics.down(38))
            page.centred("Be the first!", metrics.down(62))
        for line, score in enumerate(self.scores[first : first + _PAGE]):
            rank, y = first + line, metrics.bar + pitch // 2 + line * pitch
            colour = GOLD if rank == self.new_rank else WHITE
            page.text("%d" % (rank + 1), middle - 5 * cell, y, GREY, RIGHT)
            page.text(score.initials, middle - cell, y, colour)
            page.text("%d" % score.points, middle + 7 * cell, y, colour, RIGHT)
            page.box(middle - 7 * cell, y + pitch // 2, 14 * cell, 1, PANEL)
        return page.group

    def animate(self) -> "Script":
        if self.attracting and self.has_more:
            yield 4000
            self.turn_page()

    def turn_page(self) -> None:
        self.pages.next_page()
        self.ui.show(self.scene)

    def handle(self, button: int) -> Go | None:
        if button in (OK, BACK):
            return Go("menus.title" if self.new_rank is None else "play.standings")
        if self.has_more:
            self.turn_page()
        return None
