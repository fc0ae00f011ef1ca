from exacto.screens.wheel import CAPITALS, Wheel
from exacto.system.destination import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves
    from exacto.widgets.ui import Ui


class Initials(Wheel):
    NEEDS = ("saves",)

    def __init__(self, ui: "Ui", saves: "Saves", rank: int) -> None:
        super().__init__(ui, tr("Your initials"), CAPITALS + "-", 3, Go("menus.top_ten", rank))
        self.saves = saves
        self.rank = rank

    def finish(self, typed: str) -> Go:
        self.saves.sign_score(self.rank, typed)
        return self.back
