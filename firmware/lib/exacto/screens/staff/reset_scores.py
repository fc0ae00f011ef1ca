from exacto.screens.menu import Menu, Row
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts


class ResetScores(Menu):
    def __init__(self, parts: "Parts") -> None:
        self.saves = parts.saves
        rows = [
            Row("keep", tr("No, keep them"), lambda: self.back),
            Row("erase", tr("Yes, erase all"), self.erase),
        ]
        super().__init__(parts, tr("Reset scores?"), rows, Go("staff.operator", "reset_scores"))

    def erase(self) -> Go:
        self.saves.remove_scores(range(len(self.saves.scores)))
        return self.back
