from exacto.screens import Go
from exacto.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class ResetScores(Menu):
    heading = "Reset scores?"

    def __init__(self, app: "App", back: Go) -> None:
        super().__init__(app)
        self.back_to = back

    def rows(self) -> list[tuple[str, str]]:
        return [("No, keep them", ""), ("Yes, erase all", "")]

    def choose(self, at: int) -> Go:
        if at:
            self.app.saves.scores = []
            self.app.saves.commit()
        return self.back_to
