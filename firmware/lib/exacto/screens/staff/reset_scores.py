from exacto.screens.menu import Menu, Row
from exacto.system.destination import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves
    from exacto.widgets.ui import Ui


class ResetScores(Menu):
    NEEDS = ("saves",)

    def __init__(self, ui: "Ui", saves: "Saves") -> None:
        self.saves = saves
        rows = [
            Row("keep", tr("No, keep them"), lambda: self.back),
            Row("erase", tr("Yes, erase all"), self.erase),
        ]
        super().__init__(ui, tr("Reset scores?"), rows, Go("staff.operator", "reset_scores"))

    def erase(self) -> Go:
        self.saves.remove_scores(range(len(self.saves.scores)))
        return self.back
