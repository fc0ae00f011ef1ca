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
        if typed is None:
            return Go("run_over")
        saves = self.app.saves
        _, points, boards = saves.scores[self.place]
        saves.scores[self.place] = (typed, points, boards)
        saves.commit()
        return Go("top_ten", self.place)
