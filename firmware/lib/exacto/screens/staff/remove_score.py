"""OK marks an entry, and unmarks it. Marked entries go when the list is left."""

from exacto.screens.menu import Menu, Row
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts


class RemoveScore(Menu):
    def __init__(self, parts: "Parts") -> None:
        self.saves = parts.saves
        self.marked: set[int] = set()
        rows = [self.row_for(rank) for rank in range(len(self.saves.scores))]
        rows = rows or [Row("none", tr("No scores yet"), lambda: None)]
        super().__init__(parts, tr("Remove a score"), rows, Go("staff.operator", "remove_score"))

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
