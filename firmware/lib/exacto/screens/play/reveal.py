"""The back is laid on the front."""

from exacto.rules.setup import ROBOT
from exacto.screens.telling import Telling
from exacto.widgets.verdict import try_guess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.stage import Stage
    from exacto.rules.deal import Guess
    from exacto.storage.session import Session
    from exacto.widgets.ui import Ui


class Reveal(Telling):
    def __init__(self, ui: "Ui", session: "Session", stage: "Stage", guess: "Guess") -> None:
        super().__init__(ui, session, stage)
        self.guess = guess
        self.unattended = self.game.seats[guess.player] >= ROBOT

    def tell(self) -> "Iterator[int]":
        return try_guess(self.ui, self.stage, self.game.setup, self.guess, not self.unattended)
