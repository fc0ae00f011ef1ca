from exacto.screens import Go
from exacto.screens.wheel import CAPITALS, Wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class Initials(Wheel):
    heading = "Your initials"
    letters = CAPITALS + "-"
    size = 3

    def __init__(self, app: "App", place: int) -> None:
        self.app = app
        self.place = place

    def finish(self, typed: str | None) -> Go:
        if typed:
            saves = self.app.saves
            saves.scores[self.place] = (typed,) + saves.scores[self.place][1:]
            saves.commit()
        return Go("top_ten", self.place)
