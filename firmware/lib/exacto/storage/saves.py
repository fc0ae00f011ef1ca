"""What the device remembers.

Methods write at once, unless they say that they wait for `commit`. A changed attribute waits too.
"""

import json
import struct
from collections import namedtuple

from exacto.storage.journal import EXTEND, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

# The journal's sections.
SCORES = 1
COUNTS = 2
SETTINGS = 3
GAME_FORMAT_1 = 4
SAFEGUARDS = 5
GAMES_FORMAT_2 = (6, 7, 8, 9)
# A game's guesses only grow, while its boards change with each round. So each has a section.
GAMES = ((10, 14), (11, 15), (12, 16), (13, 17))  # the latest first

TOP_TEN = 10
SCORE = "<3sHB"
BOARDS_BYTES = 26  # at the end of a saved game
COUNT_NAMES = ("matches", "finished", "runs", "abandoned", "crashes", "hangs", "brownouts")
MOST_COUNTED = 0x7FFFFFFF
MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash

Score = namedtuple("Score", ("initials", "points", "boards"))


class Saves:
    """Get one from `opening.open_saves`, which reads and checks these arguments."""

    def __init__(
        self,
        journal: Journal,
        scores: list[Score],
        counts: dict[str, int],
        safeguards: list[int],
        settings: dict[str, list],
        games: list[bytes],
        damaged: dict[int, str],
    ) -> None:
        self.journal = journal
        self.scores = scores  # best first
        self.counts = counts
        # The safeguards of an unattended device, which a restart must not clear.
        self.faults_in_a_row, self.wrong_pins, self.usb_open = safeguards
        self.settings = settings  # the menu's changes, which `Settings` keeps
        self.games = games  # see saved_game.py; the latest first, and one a mode
        self.damaged = damaged  # names by section, until the next save has replaced them
        # Where every save erases all, a guest who could time one could cut the power in it.
        self.guarded = False
        self.counted = 0  # since the last save
        self._stored, self.stored_games = self._packed(), list(games)

    def add_score(self, initials: str, points: int, boards: int) -> int | None:
        """The entry's rank from 0, if it makes the table. Waits for `commit`."""
        # An earlier equal score stays ahead.
        rank = len([score for score in self.scores if score.points >= points])
        if rank >= TOP_TEN or not points:
            return None
        self.scores.insert(rank, Score(initials, points, boards))
        self.scores = self.scores[:TOP_TEN]
        return rank

    def sign_score(self, rank: int, initials: str) -> None:
        score = self.scores[rank]
        if initials != score.initials:
            self.scores[rank] = Score(initials, score.points, score.boards)
            self.commit()

    def remove_scores(self, ranks: "Container[int]") -> None:
        self.scores = [score for rank, score in enumerate(self.scores) if rank not in ranks]
        self.commit()

    def restore(self, scores: list[Score], counts: dict[str, int]) -> None:
        self.scores, self.counts = list(scores), dict(counts)
        self.commit()

    def count(self, name: str) -> None:
        """Waits for `commit`."""
        self.counted += 1
        self.counts[name] = min(self.counts[name] + 1, MOST_COUNTED)

    def count_fault(self, kind: str) -> bool:
        """A crash, a hang or a brown-out. False once restarting has stopped helping.

        False too if the count cannot be stored, since nothing would then end the restarts.
        """
        if self.faults_in_a_row >= MOST_FAULTS:
            return False
        self.faults_in_a_row += 1
        self.count(kind)
        self.commit()
        return self.journal.holds_all

    def set_usb_open(self, at_next_start: bool) -> None:
        self.usb_open = int(at_next_start)
        self.commit()

    def commit_unless_guarded(self) -> None:
        """For whatever a guest can bring about at will."""
        if not self.guarded:
            self.commit()

    def commit(self) -> None:
        """Write whatever has changed, as one save."""
        packed = self._packed()
        changes = dict.fromkeys(self.damaged, b"")
        for section, data in packed.items():
            if data != self._stored[section] or section in changes:
                changes[section] = data
        if self.games != self.stored_games or self.damaged:
            changes.update(self._game_changes())
        if changes:
            self.journal.save(changes)
        self._stored, self.stored_games, self.damaged = packed, list(self.games), {}
        self.counted = 0

    def _packed(self) -> dict[int, bytes]:
        counts = [self.counts[name] for name in COUNT_NAMES]
        return {
            SCORES: b"".join([_packed_score(score) for score in self.scores]),
            COUNTS: struct.pack("<%dI" % len(counts), *counts),
            SETTINGS: json.dumps(self.settings).encode(),
            SAFEGUARDS: struct.pack("<3I", self.faults_in_a_row, self.wrong_pins, self.usb_open),
        }

    def _game_changes(self) -> dict[int, bytes]:
        wanted = dict.fromkeys((GAME_FORMAT_1,) + GAMES_FORMAT_2, b"")
        for (section, boards), game in zip(GAMES, self.games + [b""] * len(GAMES)):
            split = max(len(game) - BOARDS_BYTES, 1)
            wanted[section], wanted[boards] = game[:split], game[split:]
        changes = {}
        for section, data in wanted.items():
            stored = self.journal.sections.get(section, b"")
            if stored and data != stored and data.startswith(stored):
                changes[section | EXTEND] = data[len(stored) :]
            elif data != stored:
                changes[section] = data
        return changes


def _packed_score(score: Score) -> bytes:
    return struct.pack(SCORE, ("%-3s" % score.initials).encode(), score.points, score.boards)
