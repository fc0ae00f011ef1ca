"""What every game mode shares. A seed, a set-up and a list of guesses replay any game exactly."""

from exacto.rules.deal import Deal, Dealer, Guess, pair
from exacto.rules.setup import HELPED, PERSON, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deck import DeckFile

_MOST_WINS = 99


class Eye:
    """How one player has judged: their guesses by kind, and all their errors added up."""

    def __init__(self) -> None:
        self.short = self.right = self.long = self.error = 0
        self.streak = self.best_streak = 0  # of fits in a row

    def note(self, guess: Guess) -> None:
        self.short += guess.error < 0
        self.right += guess.right
        self.long += guess.error > 0
        self.error += abs(guess.error)
        self.streak = self.streak + 1 if guess.right else 0
        self.best_streak = max(self.best_streak, self.streak)


class Game:
    """A mode sets `SAVED_ID` and fills in `_settle`. All else is a match's, until it is overridden.

    A new one stands before its first guess, be it about to be played or replayed from a save.
    """

    SAVED_ID: int  # stands for the mode in a saved game: 1 to 255, and never used for another
    COUNTED_AS = "matches"  # the play count that each start adds to
    ENDS_IF_LEFT = False  # whether it ends, and its points count, when its player walks away

    is_familiar = False  # whether its players know the rule, even if they have no record
    deals: list[Deal]  # the round's boards; then, if they have their own, the helped players'

    @classmethod
    def first_setup(cls, players: int, level: int, first_to: int) -> Setup:
        """What its set-up offers at first, given the owner's settings."""
        return Setup([PERSON] * players, level, first_to)

    def __init__(self, file: "DeckFile", seed: int, setup: Setup) -> None:
        self.file = file
        self.seed = seed
        self.setup = setup
        self.seats = list(setup.seats)
        self.level = setup.level
        self.first_to = setup.first_to
        self.dealer = Dealer(file, seed, self._levels())
        self.turn = self.guesses = 0
        self.round = 1
        self.over = False
        self.scores = [0] * len(self.seats)
        self.eyes = [Eye() for _ in self.seats]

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
        self._note(guess)
        self._settle(guess)
        return guess

    def winners(self) -> list[int]:
        """A tie is a shared win."""
        best = max(self.scores)
        return [player for player, score in enumerate(self.scores) if score == best]

    def count_wins(self) -> None:
        """Add a game that is over to its players' wins."""
        for player in self.winners():
            self.setup.wins[player] = min(self.setup.wins[player] + 1, _MOST_WINS)

    def to_act_out(self, colours: tuple[int, int]) -> tuple[int, ...]:
        """The circles that the others may watch a robot pick, when it names these."""
        return colours

    def to_reveal(self, guess: Guess) -> list[Guess]:
        """The guesses that everyone sees, now that this one has been made."""
        return [guess]

    def shows_a_secret(self) -> bool:
        """Whether this turn shows its player something that the others must not see."""
        return False

    def must_save(self, guess: Guess) -> bool:
        """Whether a player could cheat by switching off, if this guess were not saved at once."""
        return False

    def top_ten_entry(self) -> tuple[int, int] | None:
        """The points and the boards that it would enter, if it ended now."""
        return None

    def _levels(self) -> tuple[int, ...]:
        """The levels that the game will deal from."""
        return (self.level,)

    def _note(self, guess: Guess) -> None:
        """Add the guess to what everyone can see: the standings, and the pairs tried."""
        self.eyes[guess.player].note(guess)
        if not guess.right:
            guess.deal.tried.append(pair(guess.first, guess.second))

    def _settle(self, guess: Guess) -> None:
        """Score the guess, and move on to the next turn, the next round or the end."""
        raise NotImplementedError
