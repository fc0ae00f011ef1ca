from exacto.draw.colours import GOLD, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import LEFT, RIGHT
from exacto.screens import Go, Screen
from exacto.storage.saves import COUNT_NAMES


class Counts(Screen):
    back_to = Go("operator", "counts")

    def enter(self) -> Scene:
        art = self.app.art
        scene = Scene(art)
        scene.heading("Play counts")
        pitch, reach = (art.height - 2 * art.bar) // len(COUNT_NAMES), 54 * art.unit
        for at, name in enumerate(COUNT_NAMES):
            y = art.bar + at * pitch + pitch // 2
            scene.text(name, scene.middle - reach, y, WHITE, LEFT)
            scene.text("%d" % self.app.saves.counts[name], scene.middle + reach, y, GOLD, RIGHT)
        scene.hints(self.app.device.labels, None, "Back")
        return scene

    def handle(self, button: int) -> Go:
        return self.back_to
