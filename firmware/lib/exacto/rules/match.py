"""The rulebook's game, for 2 to 6 players."""

from exacto.rules.deal import Guess
from exacto.rules.deck import BOARDS, DeckFile
from exacto.rules.game import Game
from exacto.rules.setup import HELPED, MOST_PLAYERS, Setup

ROUNDS = BOARDS - 1


class Match(Game):
    """With `first_to` 0, or if nobody reaches it, play goes on until one board is left."""

    SAVED_ID = 1

    @classmethod
    def build(cls, file: DeckFile, seed: int, setup: Setup) -> "Match":
        match = cls(file, seed, setup.seats, setup.level, setup.first_to)
        match.setup = setup
        return match

    def __init__(
        self, file: DeckFile, seed: int, seats: list[int], level: int, first_to: int = 0
    ) -> None:
        if not 2 <= len(seats) <= MOST_PLAYERS:
            raise ValueError("A match takes 2 to 6 players.")
        super().__init__(file, seed, Setup(list(seats), level, first_to), (level,))
        self.pile = self.dealer.chance.shuffled(BOARDS)
        self.turn = self.dealer.chance.below(len(seats))
        self._deal()

    def _deal(self) -> None:
        deal = self.dealer.deal(self.level, self.round, self.pile.pop(0), self.pile.pop(0))
        self.deals = [deal]
        # On a shared back, the circle that a helped player is given would help everyone.
        if not self.SECRET and 0 < self.seats.count(HELPED) < len(self.seats):
            self.deals += self.dealer.with_another_back(deal)

    def _settle(self, guess: Guess) -> None:
        self.turn = (self.turn + 1) % len(self.seats)
        if guess.right:
            self._end_round([guess])

    def _end_round(self, winning: list[Guess]) -> None:
        for guess in winning:
            guess.points = 1
            self.scores[guess.player] += 1
        self.pile.append(self.deal.front)
        self.over = len(self.pile) == 1 or 0 < self.first_to <= max(self.scores)
        if not self.over:
            self.round += 1
            self._deal()
