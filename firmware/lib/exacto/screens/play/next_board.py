"""A solo run's hand-over: the board's number, level and misses. It moves on by itself."""

from exacto.draw.colours import GOLD
from exacto.draw.run_bar import RunBar
from exacto.draw.scene import LARGE
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import PAUSE
from exacto.screens.waiting import Waiting
from exacto.storage.settings import LEVEL_NAMES
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.rules.solo import Run


class NextBoard(Waiting):
    game: "Run"

    def enter(self) -> "Scene":
        run, metrics = self.game, self.ui.metrics
        table = self.table
        table.lay_front(run.deal)
        table.show_bar(RunBar, run)
        aside = table.layer(ASIDE)
        self.list_tried(aside, metrics.bar)
        x, y = table.back_middle, metrics.height // 2
        aside.face(run.setup, 0, x, y - metrics.large_face // 2, LARGE)
        aside.text(tr("Board %d") % run.round, x, y + metrics.bar * 2 // 3)
        aside.text(tr(LEVEL_NAMES[run.level]), x, y + metrics.bar * 3 // 2, GOLD)
        self.ui.hints(table.layer(BOTTOM), None, PAUSE)
        return table.scene
