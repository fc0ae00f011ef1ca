"""The button and screen test. It ends by itself, since any button may be the dead one."""

from exacto.draw.colours import CIRCLES, GOOD, GREY, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import AFTER, BEFORE, TICK
from exacto.screens import Go, Screen
from exacto.system import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens import Script

SECONDS = 10


class SelfCheck(Screen):
    back_to = Go("operator", "self_check")

    def enter(self) -> Scene:
        art = self.app.art
        width, height = art.width, art.height
        scene = Scene(art)
        scene.heading("Press each one")
        for edge in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 0, 1, height),
            (width - 1, 0, 1, height),
        ):
            scene.box(*(edge + (WHITE,)))
        for at, colour in enumerate(CIRCLES):
            scene.box(width * (at + 1) // 10, height // 5, width // 10, height // 4, colour)
        self.ticks = []
        for button, label in enumerate((BEFORE, AFTER) + self.app.device.labels):
            x = width * (button + 1) // 5
            scene.text(label, x, height * 58 // 100)
            self.ticks.append(scene.text("", x, height * 72 // 100, GOOD))
        self.count = scene.text("", scene.middle, scene.bottom_line, GREY, columns=10)
        return scene

    def animate(self) -> "Script":
        for left in range(SECONDS, 0, -1):
            self.count.set("Ends in %d" % left)
            yield 1000
        yield self.back_to

    def handle(self, button: int) -> None:
        self.ticks[button].set(TICK)
        self.app.cues.play(cues.HIT)
