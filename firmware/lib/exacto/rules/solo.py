"""A run for one: three lives, harder boards as it goes, and a bonus for a streak."""

from exacto.rules.deal import Deal, Guess
from exacto.rules.deck import BOARDS, LEVELS, DeckFile
from exacto.rules.game import Game
from exacto.rules.seats import PERSON

ROUNDS_A_LEVEL = 4
LAST_ROUND = 99
POINTS = (10, 20, 30)  # for a board, by level
STREAK_POINTS = 5  # for each board won in a row before this one
LONGEST_STREAK = 5


class Run(Game):
    solo = True
    LIVES = 3

    def __init__(self, file: DeckFile, seed: int) -> None:
        super().__init__(file, seed, [PERSON])
        self.lives = self.LIVES
        self.streak = 0
        self._decks = [self._draw_deck(level) for level in range(len(LEVELS))]
        self._pile: list[int] = []
        self._deal()

    def _deal(self) -> None:
        self.level = min((self.round - 1) // ROUNDS_A_LEVEL, len(LEVELS) - 1)
        if len(self._pile) < 2:
            self._pile = self.chance.shuffled(BOARDS)
        front, back = self._pile.pop(), self._pile.pop()
        self.deal = Deal(self._decks[self.level], front, back, self.file.board, self.chance)

    def _settle(self, guess: Guess) -> None:
        if not guess.right:
            self.lives -= 1
            self.streak = 0
            self.over = not self.lives
            return
        guess.points = POINTS[self.level] + STREAK_POINTS * min(self.streak, LONGEST_STREAK)
        self.scores[0] += guess.points
        self.streak += 1
        self.over = self.round == LAST_ROUND
        if not self.over:
            self.round += 1
            self._deal()
