"""The rulebook's game, for 2 to 6 players."""

from exacto.rules.deal import Guess
from exacto.rules.deck import BOARDS, DeckFile
from exacto.rules.game import Game
from exacto.rules.setup import HELPED, MOST_PLAYERS, Setup

ROUNDS = BOARDS - 1


class Match(Game):
    """With `first_to` 0, or if nobody reaches it, play goes on until one board is left."""

    SAVED_ID = 1

    def __init__(self, file: DeckFile, seed: int, setup: Setup) -> None:
        if not 2 <= len(setup.seats) <= MOST_PLAYERS:
            raise ValueError("A match takes 2 to 6 players.")
        super().__init__(file, seed, setup)
        self.pile = self.dealer.chance.shuffled(BOARDS)
        self.turn = self.dealer.chance.below(len(self.seats))
        self._deal()

    def _deal(self) -> None:
        deal = self.dealer.deal(self.level, self.round, self.pile.pop(0), self.pile.pop(0))
        self.deals = [deal]
        if self._needs_a_back_for_helped():
            self.deals += self.dealer.with_another_back(deal)

    def _needs_a_back_for_helped(self) -> bool:
        """On a shared back, the circle that a helped player is given would help everyone."""
        return 0 < self.seats.count(HELPED) < len(self.seats)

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
