"""OK marks an entry, and unmarks it. Marked entries go when the list is left."""

from exacto.screens.menu import Menu, Row
from exacto.system.destination import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves
    from exacto.widgets.ui import Ui


class RemoveScore(Menu):
    NEEDS = ("saves",)

    def __init__(self, ui: "Ui", saves: "Saves") -> None:
        self.saves = saves
        self.marked: set[int] = set()
        rows = [self.row_for(rank) for rank in range(len(saves.scores))]
        rows = rows or [Row("none", tr("No scores yet"), lambda: None)]
        super().__init__(ui, tr("Remove a score"), rows, Go("staff.operator", "remove_score"))

    def row_for(self, rank: int) -> Row:
        score = self.saves.scores[rank]
        return Row(
            rank,
            "%s %5d" % (score.initials, score.points),
            action=lambda: self.toggle(rank),
            value=lambda: tr("remove") if rank in self.marked else tr("keep"),
        )

    def leave(self) -> None:
        self.saves.remove_scores(self.marked)

    def toggle(self, rank: int) -> None:
        if rank in self.marked:
            self.marked.remove(rank)
        else:
            self.marked.add(rank)
