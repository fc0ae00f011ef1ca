"""The one attempt at today's boards, and the days that were played. See docs/formats.md.

Only a device with a calendar has this file, so `Saves` leaves its section alone.
"""

import struct

from exacto.rules.daily import ROUNDS
from exacto.rules.deck import CIRCLES
from exacto.storage.saved_game import GUESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deal import Guess
    from exacto.storage.journal import Journal

DAYS = 32  # the journal's section
# The day of the latest attempt, the last day that was finished, the days finished, the streak
# and the best streak. The attempt's guesses follow.
_HEAD = "<iiHHH"
_MOST_COUNTED = 9999
_FURTHEST_AHEAD = 2  # days, by which one time zone's date can lead another's


class Days:
    def __init__(self, journal: "Journal") -> None:
        """A section that is not sound counts as empty."""
        self._journal = journal
        stored, head = journal.sections.get(DAYS, b""), struct.calcsize(_HEAD)
        if len(stored) < head or not _are_guesses(stored[head:]):
            stored = bytes(head)
        self._day, self._finished, self.played, self._streak, self.best_streak = struct.unpack_from(
            _HEAD, stored
        )
        self._guesses = stored[head:]

    def on_offer(self, today: int) -> int:
        """A traveller whose date has gone back keeps the day that they have begun."""
        is_ahead = self._guesses and 0 < self._day - today <= _FURTHEST_AHEAD
        return self._day if is_ahead else today

    def guesses(self, day: int) -> list[tuple[int, int, int]]:
        """The two colours and the error of each."""
        return _unpacked(self._guesses) if day == self._day else []

    def streak(self, day: int) -> int:
        """Yesterday's stands until today is over."""
        return self._streak if 0 <= day - self._finished <= 1 else 0

    def note(self, day: int, guess: "Guess") -> None:
        """Saved at once, before its player can see how it went."""
        earlier = self._guesses if day == self._day else b""
        made = struct.pack(GUESS, guess.first * CIRCLES + guess.second, guess.error)
        self._day, self._guesses = day, earlier + made
        if len(self.guesses(day)) == ROUNDS:
            self.played = min(self.played + 1, _MOST_COUNTED)
            self._streak = min(self.streak(day) + 1, _MOST_COUNTED)
            self.best_streak = max(self.best_streak, self._streak)
            self._finished = day
        head = (self._day, self._finished, self.played, self._streak, self.best_streak)
        self._journal.save({DAYS: struct.pack(_HEAD, *head) + self._guesses})


def _unpacked(data: bytes) -> list[tuple[int, int, int]]:
    each = struct.calcsize(GUESS)
    guesses = [struct.unpack_from(GUESS, data, at) for at in range(0, len(data), each)]
    return [(colours // CIRCLES, colours % CIRCLES, error) for colours, error in guesses]


def _are_guesses(data: bytes) -> bool:
    count, rest = divmod(len(data), struct.calcsize(GUESS))
    if rest or count > ROUNDS:
        return False
    return all([first < CIRCLES and first != second for first, second, _ in _unpacked(data)])
