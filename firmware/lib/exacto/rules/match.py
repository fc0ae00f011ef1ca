"""The rulebook's game, for 2 to 6 players."""

from exacto.rules.deal import Deal, Guess
from exacto.rules.deck import BOARDS, DeckFile
from exacto.rules.game import Game
from exacto.rules.setup import Setup

ROUNDS = BOARDS - 1


class Match(Game):
    """With `first_to` 0, or if nobody reaches it, play goes on until one board is left."""

    SAVED_ID = 1
    TAKES_SETUP = True

    @classmethod
    def build(cls, file: DeckFile, seed: int, setup: Setup) -> "Match":
        return cls(file, seed, setup.seats, setup.level, setup.first_to)

    def __init__(
        self, file: DeckFile, seed: int, seats: list[int], level: int, first_to: int = 0
    ) -> None:
        if not 2 <= len(seats) <= 6:
            raise ValueError("A match takes 2 to 6 players.")
        super().__init__(file, seed, seats)
        self.level = level
        self.first_to = first_to
        self.deck = self._draw_deck(level)
        self.pile = self.chance.shuffled(BOARDS)
        self.turn = self.chance.below(len(seats))
        self._deal()

    def winners(self) -> list[int]:
        """A tie is a shared win."""
        best = max(self.scores)
        return [player for player, score in enumerate(self.scores) if score == best]

    def _deal(self) -> None:
        front, back = self.pile.pop(0), self.pile.pop(0)
        self.deal = Deal(self.deck, front, back, self.file.board, self.chance)

    def _settle(self, guess: Guess) -> None:
        self.turn = (self.turn + 1) % len(self.seats)
        if guess.right:
            guess.points = 1
            self.scores[guess.player] += 1
            self.pile.append(self.deal.front)
            self.over = len(self.pile) == 1 or self.scores[guess.player] == self.first_to
            if not self.over:
                self.round += 1
                self._deal()
