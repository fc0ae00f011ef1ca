"""A run for one: three lives, harder boards as it goes, and a bonus for a streak."""

from exacto.rules.deal import Guess
from exacto.rules.deck import BOARDS, DeckFile
from exacto.rules.game import Game
from exacto.rules.setup import LEVELS, PERSON, Setup

_ROUNDS_A_LEVEL = 4
_LAST_ROUND = 99
_POINTS = (10, 20, 30)  # for a board, by level
_STREAK_POINTS = 5  # for each board won in a row before this one
_LONGEST_STREAK = 5


class Run(Game):
    SAVED_ID = 2
    COUNTED_AS = "runs"
    ENDS_IF_LEFT = True
    LIVES = 3

    @classmethod
    def first_setup(cls, players: int, level: int, first_to: int) -> Setup:
        return Setup([PERSON])

    def __init__(self, file: DeckFile, seed: int, setup: Setup) -> None:
        if len(setup.seats) != 1:
            raise ValueError("A run takes one player.")
        super().__init__(file, seed, setup)
        self.lives = self.LIVES
        self.pile: list[int] = []
        self._deal()

    def is_won(self) -> bool:
        return self.eyes[0].right == _LAST_ROUND

    def must_save(self, guess: Guess) -> bool:
        return not guess.right and bool(self.top_ten_entry())

    def top_ten_entry(self) -> tuple[int, int] | None:
        """A helped run is just for fun."""
        return (self.scores[0], self.eyes[0].right) if self.seats == [PERSON] else None

    def _levels(self) -> tuple[int, ...]:
        return tuple(range(len(LEVELS)))

    def _deal(self) -> None:
        self.level = min((self.round - 1) // _ROUNDS_A_LEVEL, len(LEVELS) - 1)
        if len(self.pile) < 2:
            self.pile = self.dealer.chance.shuffled(BOARDS)
        self.deals = [self.dealer.deal(self.level, self.round, self.pile.pop(), self.pile.pop())]

    def _settle(self, guess: Guess) -> None:
        if not guess.right:
            self.lives -= 1
            self.over = not self.lives
            return
        won_before = min(self.eyes[0].streak - 1, _LONGEST_STREAK)
        guess.points = _POINTS[self.level] + _STREAK_POINTS * won_before
        self.scores[0] += guess.points
        self.over = self.round == _LAST_ROUND
        if not self.over:
            self.round += 1
            self._deal()
