"""Something to read. In a kiosk it moves on by itself."""

from exacto.devices import BACK, OK
from exacto.draw.colours import BAD
from exacto.draw.scene import Scene
from exacto.draw.text import wrapped
from exacto.screens import Go, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.screens import Script


class Notice(Screen):
    def __init__(self, app: "App", heading: str, pages: list[str]) -> None:
        self.app = app
        self.heading = heading
        self.pages = pages

    def enter(self) -> Scene:
        art = self.app.art
        scene = Scene(art)
        scene.heading(self.heading, BAD)
        lines = wrapped(self.pages[0], art.width // (6 * art.unit) - 1)[:7]
        pitch = 12 * art.unit
        for at, line in enumerate(lines):
            scene.text(line, scene.middle, art.height // 2 + pitch * (2 * at + 1 - len(lines)) // 2)
        scene.hints(self.app.device.labels, "Next" if self.pages[1:] else "OK")
        return scene

    def animate(self) -> "Script":
        if self.app.settings["kiosk"] and not self.app.idle.attracting:
            yield 10000
            yield self.onward()

    def handle(self, button: int) -> Go | None:
        return self.onward() if button == OK else Go("title") if button == BACK else None

    def onward(self) -> Go:
        return Go("notice", self.heading, self.pages[1:]) if self.pages[1:] else Go("title")
