"""The back is laid on the front."""

from exacto.rules.setup import ROBOT
from exacto.screens.telling import Telling
from exacto.widgets.trial import try_guess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.parts import Parts
    from exacto.rules.deal import Guess


class Reveal(Telling):
    def __init__(self, parts: "Parts", guesses: "list[Guess]") -> None:
        super().__init__(parts)
        (self.guess,) = guesses
        self.unattended = self.game.seats[self.guess.player] >= ROBOT

    def tell(self) -> "Iterator[int]":
        return try_guess(self.ui, self.table, self.game.setup, self.guess, not self.unattended)
