"""What the device remembers. Read the attributes, and change them through the methods.

Methods write at once, unless they say that they wait for `commit`.
"""

import json
import struct
from collections import namedtuple

from exacto.storage.journal import EXTEND, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from exacto.devices.chips import Chip
    from exacto.devices.contract import Nvm

# journal sections
_SCORES = 1
_COUNTS = 2
_SETTINGS = 3
_GAME_FORMAT_1 = 4
_SAFEGUARDS = 5
_GAME = 6
TOP_TEN = 10
_SCORE = "<3sHB"
COUNT_NAMES = ("matches", "finished", "runs", "abandoned", "crashes", "hangs", "brownouts")
_MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash
_HEALTHY_MS = 600000  # running this long shows that a restart has cured the last fault

Score = namedtuple("Score", ("initials", "points", "boards"))


class Saves:
    def __init__(self, nvm: "Nvm", chip: "Chip") -> None:
        self.journal = Journal(nvm, chip.nvm_appends)
        self.scores = self._stored_scores()  # best first
        self.counts = dict(zip(COUNT_NAMES, self._stored_numbers(_COUNTS, len(COUNT_NAMES))))
        # The safeguards of an unattended device, which a restart must not clear.
        self.faults_in_a_row, self.wrong_pins, self.usb_open = self._stored_numbers(_SAFEGUARDS, 3)
        self.settings = self._stored_settings()  # the menu's changes, which `Settings` keeps
        self.game = self._stored_game()  # see saved_game.py; empty if there is none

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
        self.counts[name] += 1

    def set_game(self, saved: bytes) -> None:
        """Waits for `commit`."""
        self.game = saved

    def holds_game(self) -> bool:
        """Whether a restart would offer to resume."""
        return bool(self._stored_game())

    def count_fault(self, kind: str) -> bool:
        """A crash, a hang or a brown-out. False once restarting has stopped helping."""
        if self.faults_in_a_row >= _MOST_FAULTS:
            return False
        self.faults_in_a_row += 1
        self.count(kind)
        self.commit()
        return True

    def forgive_faults(self, running_ms: int) -> None:
        if running_ms >= _HEALTHY_MS and self.faults_in_a_row:
            self.faults_in_a_row = 0
            self.commit()

    def set_wrong_pins(self, count: int) -> None:
        self.wrong_pins = count
        self.commit()

    def set_usb_open(self, at_next_start: bool) -> None:
        self.usb_open = int(at_next_start)
        self.commit()

    def commit(self) -> None:
        """Write whatever has changed, as one save."""
        changes = self._game_changes()
        table = b"".join([_packed(score) for score in self.scores])
        if table != self.journal.sections.get(_SCORES, b""):
            changes[_SCORES] = table
        for section, numbers in (
            (_COUNTS, tuple([self.counts[name] for name in COUNT_NAMES])),
            (_SAFEGUARDS, (self.faults_in_a_row, self.wrong_pins, self.usb_open)),
        ):
            if numbers != self._stored_numbers(section, len(numbers)):
                changes[section] = struct.pack("<%dI" % len(numbers), *numbers)
        if self.settings != self._stored_settings():
            changes[_SETTINGS] = json.dumps(self.settings).encode()
        if changes:
            self.journal.save(changes)

    def _game_changes(self) -> dict[int, bytes]:
        stored = self._stored_game()
        if self.game == stored:
            return {}
        if self.journal.sections.get(_GAME_FORMAT_1):
            return {_GAME_FORMAT_1: b"", _GAME: self.game}
        if self.game.startswith(stored):
            return {_GAME | EXTEND: self.game[len(stored) :]}
        return {_GAME: self.game}

    def _stored_game(self) -> bytes:
        # We empty the old section whenever we save a game. So if it holds one, that is the later.
        old = self.journal.sections.get(_GAME_FORMAT_1)
        return _with_mode(old) if old else self.journal.sections.get(_GAME, b"")

    def _stored_scores(self) -> list[Score]:
        table, size = self.journal.sections.get(_SCORES, b""), struct.calcsize(_SCORE)
        rows = [
            struct.unpack_from(_SCORE, table, rank * size) for rank in range(len(table) // size)
        ]
        return [Score(initials.decode(), points, boards) for initials, points, boards in rows]

    def _stored_settings(self) -> dict[str, list]:
        return json.loads(self.journal.sections.get(_SETTINGS, b"{}").decode())

    def _stored_numbers(self, section: int, count: int) -> tuple[int, ...]:
        """Those that were never saved are 0."""
        layout = "<%dI" % count
        zeros = bytes(struct.calcsize(layout))
        return struct.unpack_from(layout, self.journal.sections.get(section, b"") + zeros)


def _packed(score: Score) -> bytes:
    return struct.pack(_SCORE, ("%-3s" % score.initials).encode(), score.points, score.boards)


def _with_mode(saved: bytes) -> bytes:
    """Format 1 had no mode in front. It knew only matches, and runs, which have one player."""
    players_at, match, run = 10, b"\x01", b"\x02"
    return (run if saved[players_at : players_at + 1] == b"\x01" else match) + saved
