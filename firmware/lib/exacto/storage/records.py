"""What each animal has achieved. See docs/formats.md."""

import struct

from exacto.rules.geometry import rounded
from exacto.rules.setup import ROBOT
from exacto.storage.journal import RECORDS
from exacto.storage.saves import RECENT_GAMES, RECORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.game import Eye, Game

NEW_STREAK, NEW_EYE = 1, 2  # the bests that its latest game set
EYE_TENTHS = 2  # of a mm: the unit in which an eye is kept
_WORST_EYE = _LONGEST_STREAK = 255
MOST_WINS = 9999
_FEWEST_GUESSES = 3  # for a best eye; or one lucky fit would set a best that nobody can beat


class Record:
    """An eye is the average error of a player's guesses in one game. The latest comes last."""

    def __init__(self, family: dict[int, bytes], animal: int) -> None:
        stored = family.get(RECORDS + animal) or struct.pack(RECORD, 0, 0, _WORST_EYE, 0)
        self.wins, self.streak, self.best_eye, self.news = struct.unpack_from(RECORD, stored)
        self.eyes = stored[struct.calcsize(RECORD) :]

    def add(self, eye: "Eye", has_won: bool) -> None:
        """A first game sets the bests, but has beaten none."""
        guesses, is_first = eye.short + eye.right + eye.long, not self.eyes
        self.wins, self.news = min(self.wins + has_won, MOST_WINS), 0
        if eye.best_streak > self.streak:
            self.streak = min(eye.best_streak, _LONGEST_STREAK)
            self.news |= NEW_STREAK if self.streak > 1 and not is_first else 0
        if not guesses:
            return
        average = min(rounded(eye.error, guesses * EYE_TENTHS), _WORST_EYE)
        self.eyes = (self.eyes + bytes([average]))[-RECENT_GAMES:]
        if average < self.best_eye and guesses >= _FEWEST_GUESSES:
            self.news |= NEW_EYE if self.best_eye < _WORST_EYE else 0
            self.best_eye = average

    def packed(self) -> bytes:
        return struct.pack(RECORD, self.wins, self.streak, self.best_eye, self.news) + self.eyes


def note_game(family: dict[int, bytes], game: "Game") -> None:
    """One that has been played to its end. Robots keep no record, and a lone player has no win."""
    winners = game.winners() if game.seats[1:] else []
    for player, seat in enumerate(game.seats):
        if seat < ROBOT:
            animal = game.setup.animals[player]
            record = Record(family, animal)
            record.add(game.eyes[player], player in winners)
            family[RECORDS + animal] = record.packed()
