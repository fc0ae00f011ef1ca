"""What a match and a solo run share. A set-up and a list of guesses replay either exactly."""

from binascii import crc32

from exacto.rules.chance import Chance
from exacto.rules.deal import Deal, Guess, pair
from exacto.rules.deck import DeckFile


class Eye:
    """How well one player has judged. A first guess is their first in a round."""

    def __init__(self) -> None:
        self.guesses = self.right = self.error = self.firsts = self.firsts_right = 0
        self._last_round = 0

    def note(self, guess: Guess, round_number: int) -> None:
        self.guesses += 1
        self.right += guess.right
        self.error += abs(guess.error)
        if round_number != self._last_round:
            self._last_round = round_number
            self.firsts += 1
            self.firsts_right += guess.right


class Game:
    solo = False
    deal: Deal

    def __init__(self, file: DeckFile, seed: int, seats: list[int]) -> None:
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
        raise NotImplementedError
