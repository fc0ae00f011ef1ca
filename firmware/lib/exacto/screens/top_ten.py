import displayio

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PANEL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import RIGHT
from exacto.screens import Go, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_displayio_layout.layouts.page_layout import PageLayout

    from exacto.app import App
    from exacto.screens import Script

PAGE = 5


class TopTen(Screen):
    def __init__(self, app: "App", new_place: int | None = None) -> None:
        self.app = app
        self.new_place = new_place

    def enter(self) -> Scene:
        count = len(self.app.saves.scores)
        scene = self.scene = Scene(self.app.art)
        scene.heading("Solo top ten")
        self.shown = self.page((self.new_place or 0) // PAGE * PAGE)
        scene.group.append(self.shown)
        self.pages: PageLayout | None = None
        if count > PAGE:
            scene.text("more", scene.middle, scene.bottom_line, GREY)
            scene.arrows(scene.bottom_line, 20 * scene.art.unit)
        scene.hints(self.app.device.labels, "OK")
        return scene

    def page(self, first: int) -> displayio.Group:
        art, scores = self.app.art, self.app.saves.scores
        page = Scene(art)
        cell, pitch = 6 * art.unit, (art.height - 2 * art.bar) // PAGE
        if not scores:
            page.picture("trophy", page.middle, art.height * 38 // 100)
            page.text("Be the first!", page.middle, art.height * 62 // 100)
        for place in range(first, min(first + PAGE, len(scores))):
            initials, points, _ = scores[place]
            y = art.bar + pitch // 2 + (place - first) * pitch
            colour = GOLD if place == self.new_place else WHITE
            page.text("%d" % (place + 1), page.middle - 5 * cell, y, GREY, RIGHT)
            page.text(initials, page.middle - cell, y, colour)
            page.text("%d" % points, page.middle + 7 * cell, y, colour, RIGHT)
            page.box(page.middle - 7 * cell, y + pitch // 2, 14 * cell, 1, PANEL)
        return page.group

    def animate(self) -> "Script":
        if len(self.app.saves.scores) <= PAGE:
            return
        # The library takes 160 ms to import, so the first page shows without it.
        from adafruit_displayio_layout.layouts import page_layout

        self.scene.group.remove(self.shown)
        self.pages = page_layout.PageLayout(0, 0)
        self.pages.add_content(self.shown)
        self.pages.add_content(self.page(0 if (self.new_place or 0) >= PAGE else PAGE))
        self.scene.group.append(self.pages)
        self.app.show(self.scene)
        if self.app.idle.attracting:
            yield 4000
            self.turn_page()

    def turn_page(self) -> None:
        if self.pages is not None:
            self.pages.next_page()
            self.app.show(self.scene)

    def handle(self, button: int) -> Go | None:
        if button in (OK, BACK):
            return Go("title" if self.new_place is None else "standings")
        self.turn_page()
        return None
