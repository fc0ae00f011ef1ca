"""Today's boards: five rounds for one player, with one guess in each. The seed is the day.

Players compare their results across releases, so a day's boards must never change. They come
from a deck file of their own, and a test holds ten years of them.
"""

from exacto.rules.chance import Chance
from exacto.rules.deal import Deal, Guess
from exacto.rules.deck import BOARDS, DeckFile
from exacto.rules.game import Game
from exacto.rules.setup import Setup

LEVELS_BY_ROUND = (0, 0, 1, 1, 2)
ROUNDS = len(LEVELS_BY_ROUND)
FIT, NEAR, WIDE = "fit", "near", "wide"  # the grades
_NEAR_TENTHS = 100  # of a mm
_DAY_0 = 20818  # 31 December 2026, counted from 1 January 1970


def day_number(days_since_1970: int) -> int:
    return days_since_1970 - _DAY_0


def grade_of(error: int) -> str:
    """It says nothing of which circles were named, nor of whether they were too far apart."""
    return FIT if not error else NEAR if abs(error) <= _NEAR_TENTHS else WIDE


class Daily(Game):
    SAVED_ID = 0  # it is never a saved game: storage/days.py keeps it

    def __init__(self, file: DeckFile, seed: int, setup: Setup) -> None:
        super().__init__(file, seed, setup)
        self.grades: list[str] = []
        self._boards = boards_of(file, seed)
        self._deal()

    def _deal(self) -> None:
        self.level = LEVELS_BY_ROUND[self.round - 1]
        self.deals = [self._boards[self.round - 1]]

    def _settle(self, guess: Guess) -> None:
        guess.points = int(guess.right)
        self.scores[0] += guess.points
        self.grades.append(grade_of(guess.error))
        self.over = self.round == ROUNDS
        if not self.over:
            self.round += 1
            self._deal()


def boards_of(file: DeckFile, day: int) -> list[Deal]:
    """From the widest margin to the narrowest, so each round has at least its level's."""
    chance, deals = Chance(day), []
    for at, level in enumerate(LEVELS_BY_ROUND):
        number = day * LEVELS_BY_ROUND.count(level) + LEVELS_BY_ROUND[:at].count(level)
        index, front, back = _pairing(number, file.count)
        deals.append(Deal(file.deck(level, index), front, back, file, chance))
    order = sorted([(-margin(deal), at) for at, deal in enumerate(deals)])
    return [deals[at] for _, at in order]


def margin(deal: Deal) -> int:
    """The error of the best wrong pair, in tenths of a mm."""
    return min([abs(deal.error(*pair)) for pair in deal.untried() if not deal.fits(*pair)])


def _pairing(number: int, decks: int) -> tuple[int, int, int]:
    """A deck, a front and a back. Each front has its turn, and then each again with a new back."""
    lap, place = divmod(number, decks * BOARDS)
    index = place % decks
    front = (place // decks + index) % BOARDS
    return index, front, (front + 1 + (lap + place) % (BOARDS - 1)) % BOARDS
