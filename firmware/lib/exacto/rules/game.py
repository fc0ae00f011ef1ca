"""What every game mode shares. A seed, a set-up and a list of guesses replay any game exactly."""

from binascii import crc32

from exacto.rules.chance import Chance
from exacto.rules.deal import Deal, Guess, pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deck import DeckFile
    from exacto.rules.setup import Setup


class Eye:
    """How well one player has judged. A first guess is their first in a round."""

    def __init__(self) -> None:
        self.guesses = self.right = self.error = self.firsts = self.firsts_right = 0
        self._last_round = 0

    def note(self, guess: Guess, number: int) -> None:
        """`number` is that of the round."""
        self.guesses += 1
        self.right += guess.right
        self.error += abs(guess.error)
        if number != self._last_round:
            self._last_round = number
            self.firsts += 1
            self.firsts_right += guess.right


class Game:
    """A mode sets the constants below, and fills in `build` and `_settle`."""

    SAVED_ID: int  # stands for the mode in a saved game: 1 to 255, and never used for another
    RANKED = False  # whether the first seat's points go into the top ten
    TAKES_SETUP = False  # whether players choose seats, level and ending
    COUNTED_AS = "matches"  # the play count that starting one adds to

    deal: Deal

    @classmethod
    def build(cls, file: "DeckFile", seed: int, setup: "Setup") -> "Game":
        """The game before its first guess, be it new or about to be replayed from a save."""
        raise NotImplementedError

    def __init__(self, file: "DeckFile", seed: int, seats: list[int]) -> None:
        self.file = file
        self.seed = seed
        self.seats = list(seats)
        self.chance = Chance(seed)
        self.fingerprint = 0  # of the decks in play
        self.level = self.first_to = self.turn = 0
        self.round = 1
        self.over = False
        self.scores = [0] * len(seats)
        self.eyes = [Eye() for _ in seats]
        self.guesses = 0

    def guess(self, first: int, second: int) -> Guess | None:
        """Judge the current player's pair. One already tried gives None and costs no turn."""
        if self.over or first == second:
            raise ValueError("A guess is two different colours, in a game that is not over.")
        if pair(first, second) in self.deal.tried:
            return None
        guess = Guess(self.deal, self.turn, first, second)
        self.guesses += 1
        self.eyes[self.turn].note(guess, self.round)
        if not guess.right:
            self.deal.tried.append(pair(first, second))
        self._settle(guess)
        return guess

    def _draw_deck(self, level: int) -> bytes:
        deck = self.file.deck(level, self.chance.below(self.file.count))
        self.fingerprint = crc32(deck, self.fingerprint)
        return deck

    def _settle(self, guess: Guess) -> None:
        """Score the guess, and move on to the next turn, the next round or the end."""
        raise NotImplementedError
