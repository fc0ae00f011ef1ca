from exacto.screens import Go
from exacto.screens.menu import Menu


class ResetScores(Menu):
    back_to = Go("operator", "reset_scores")
    heading = "Reset scores?"

    def rows(self) -> list[tuple[str, str]]:
        return [("No, keep them", ""), ("Yes, erase all", "")]

    def choose(self, at: int) -> Go:
        if at:
            self.app.saves.scores = []
            self.app.saves.commit()
        return self.back_to
