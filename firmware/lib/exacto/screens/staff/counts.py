from exacto.draw.colours import GOLD, WHITE
from exacto.draw.text import LEFT, RIGHT
from exacto.screens import Screen
from exacto.storage.saves import COUNT_NAMES
from exacto.system.flow import Go
from exacto.words import message, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene

_LABELS = {
    # Translators: what the staff's counts are of, in 12 letters at most.
    "matches": message("matches"),
    "finished": message("finished"),
    "runs": message("runs"),
    "abandoned": message("abandoned"),
    "crashes": message("crashes"),
    "hangs": message("hangs"),
    "brownouts": message("brownouts"),
}


class Counts(Screen):
    def enter(self) -> "Scene":
        metrics, scene = self.ui.metrics, self.ui.scene()
        scene.heading(tr("Play counts"))
        counts = self.parts.saves.counts
        pitch, reach = metrics.page // len(COUNT_NAMES), 11 * metrics.cell
        for line, name in enumerate(COUNT_NAMES):
            y = metrics.page_top + line * pitch + pitch // 2
            scene.text(tr(_LABELS[name]), metrics.middle - reach, y, WHITE, LEFT)
            scene.text("%d" % counts[name], metrics.middle + reach, y, GOLD, RIGHT)
        self.ui.hints(scene, None, tr("Back"))
        return scene

    def handle(self, button: int) -> Go:
        return Go("staff.operator", "counts")
