"""What every game mode shares. A seed, a set-up and a list of guesses replay any game exactly."""

from exacto.rules.deal import Deal, Guess, pair
from exacto.rules.dealer import Dealer
from exacto.rules.setup import HELPED, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deck import DeckFile


class Eye:
    """How one player has judged: their guesses by kind, and all their errors added up."""

    def __init__(self) -> None:
        self.short = self.right = self.long = self.error = 0

    def note(self, guess: Guess) -> None:
        self.short += guess.error < 0
        self.right += guess.right
        self.long += guess.error > 0
        self.error += abs(guess.error)


class Game:
    """A mode sets the constants below, and fills in `build` and `_settle`."""

    SAVED_ID: int  # stands for the mode in a saved game: 1 to 255, and never used for another
    RANKED = False  # whether the first seat's points go into the top ten
    ALONE = False  # whether it is for one player, who chooses no level and no ending
    SECRET = False  # whether a guess stays hidden until everyone has made one

    deals: list[Deal]  # the round's boards; then, if they have their own, the helped players'

    @classmethod
    def build(cls, file: "DeckFile", seed: int, setup: Setup) -> "Game":
        """The game before its first guess, be it new or about to be replayed from a save."""
        raise NotImplementedError

    def __init__(self, file: "DeckFile", seed: int, setup: Setup, levels: tuple[int, ...]) -> None:
        """`levels` are those that it will deal from."""
        self.file = file
        self.seed = seed
        self.setup = setup
        self.seats = list(setup.seats)
        self.level = setup.level
        self.first_to = setup.first_to
        self.dealer = Dealer(file, seed, levels)
        self.turn = self.guesses = 0
        self.round = 1
        self.over = False
        self.scores = [0] * len(self.seats)
        self.eyes = [Eye() for _ in self.seats]
        self.sealed: list[Guess] = []  # this round's secret guesses

    @property
    def deal(self) -> Deal:
        """The boards of the player whose turn it is."""
        return self.deals[-1 if self.seats[self.turn] == HELPED else 0]

    def guess(self, first: int, second: int) -> Guess | None:
        """Judge the current player's pair. One already tried gives None and costs no turn."""
        if not self.over and pair(first, second) in self.deal.tried:
            return None
        return self.take(first, second, self.deal.error(first, second))

    def take(self, first: int, second: int, error: int) -> Guess:
        """A guess that has been judged. A replay comes in here, since it may have other boards."""
        if self.over or first == second:
            raise ValueError("A guess is two different colours, in a game that is not over.")
        guess = Guess(self.deal, self.turn, first, second, error)
        self.guesses += 1
        if not self.SECRET:
            self.eyes[self.turn].note(guess)
            if error:
                guess.deal.tried.append(pair(first, second))
        self._settle(guess)
        return guess

    def winners(self) -> list[int]:
        """A tie is a shared win."""
        best = max(self.scores)
        return [player for player, score in enumerate(self.scores) if score == best]

    def _settle(self, guess: Guess) -> None:
        """Score the guess, and move on to the next turn, the next round or the end."""
        raise NotImplementedError
