"""A solo run ends by showing the pair that was right, and what the run has won."""

from exacto.draw.colours import GOLD, GOOD, GREY
from exacto.draw.lay_on import lay_on
from exacto.draw.run_bar import RunBar
from exacto.draw.scene import MIDDLE
from exacto.draw.table import ASIDE, BOTTOM
from exacto.screens.telling import Telling
from exacto.system import cues
from exacto.system.flow import Go
from exacto.words import tr, tr_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.rules.solo import Run

_MOST_FANNED = 10


class RunOver(Telling):
    game: "Run"
    in_game = False
    drops_early_presses = True

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.rank = self.session.rank

    def enter(self) -> "Scene":
        table = self.table
        table.lay_front(self.game.deal)
        table.show_bar(RunBar, self.game)
        table.layer(BOTTOM).footer(tr("Which was it?"), GREY)
        return table.scene

    def tell(self) -> "Iterator[int]":
        ui, table, run = self.ui, self.table, self.game
        yield 150
        table.show_back(True)
        yield 600
        yield from lay_on(table, run.deal.solved())
        bar, aside = table.layer(BOTTOM), table.layer(ASIDE)
        bar.footer(tr("This pair fits"), GOOD)
        ui.hints(bar, "")
        x, y, line = table.back_middle, ui.metrics.height // 2, ui.metrics.bar
        # Translators: two lines, of 11 letters at most.
        upper, _, lower = tr_count("%d\npoint", "%d\npoints", run.scores[0]).partition("\n")
        aside.text(upper, x, y + line // 2, GOLD)
        aside.text(lower, x, y + line * 4 // 3, GREY)
        if self.rank is None:
            self.fan_out(aside, x, y - line * 3 // 2)
        else:
            aside.large_picture("trophy", x, y - line * 3 // 2)
            aside.text(tr("Place %d") % (self.rank + 1), x, y + line * 5 // 2, GOLD)
            yield 0
            ui.cues.play(cues.WIN)

    def fan_out(self, scene: "Scene", x: int, y: int) -> None:
        """The boards that were won."""
        shown = min(self.game.eyes[0].right, _MOST_FANNED)
        for at in range(shown):
            scene.picture("board", x + (2 * at + 1 - shown) * scene.metrics.dots(2), y)
        if not shown:
            scene.face(self.game.setup, 0, x, y, MIDDLE)

    def onward(self) -> Go:
        return Go("play.standings") if self.rank is None else Go("play.initials", self.rank)
