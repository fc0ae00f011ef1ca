"""What the device remembers.

A change waits for `commit`, unless its method says otherwise. With `due` set, the loop commits as
soon as it has drawn the screen, so that a save never comes between a press and its answer.
"""

import json
import struct
from collections import namedtuple

from exacto.rules.setup import MOST_PLAYERS
from exacto.storage.journal import (
    CALIBRATION,
    EXTEND,
    MORE_SCORES,
    RECORDS,
    SCORES,
    SETTINGS,
    Journal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

# The journal's other sections. days.py has one more.
COUNTS = 2
GAME_FORMAT_1 = 4
SAFEGUARDS = 5
GAMES_FORMAT_2 = (6, 7, 8, 9)
# A game's guesses only grow, while its boards change with each round. So each has a section.
GAMES = ((10, 14), (11, 15), (12, 16), (13, 17))  # the latest first
STAGE = 18
SERIAL = 19
TALLIES = 20
KIOSK = 21
SETUPS = 23
INITIALS = 24
FAMILY = range(SETUPS, RECORDS + MOST_PLAYERS)

TOP_TEN = 10
MOST_SCORES = 2 * TOP_TEN  # the best ten runs, nine more that have a row, and one that is new
RECORD = "<HBBB"  # and then a byte for each of the latest games; see records.py
RECENT_GAMES = 8
NO_INITIALS = "---"
SCORE = "<3sHBII"
BOARDS_BYTES = 26  # at the end of a saved game
COUNT_NAMES = ("matches", "finished", "runs", "abandoned", "crashes", "hangs", "brownouts")
MOST_COUNTED = 0x7FFFFFFF
MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash
FELT = "<6h"  # see calibration.py
ID = "%06X"  # how a device's id is shown

# How far the latest game has got. With UNTOLD, a round's secret guesses are being shown. From
# ENDED on it has been counted: its last guess is being shown, or its place, or the initials.
PLAYING, UNTOLD, ENDED, PLACED, SIGNING = 0, 1, 2, 3, 4

# `device` is the id of the one that it was played on, which gave it the `serial` number.
Score = namedtuple("Score", ("initials", "points", "boards", "device", "serial"))


class Saves:
    """Get one from `opening.open_saves`, which reads, checks and fills in all of this."""

    was_found: bool  # False if the flash held no saves
    scores: list[Score]  # best first
    counts: dict[str, int]
    serial: int  # the latest that this device has given out
    tallies: bytes  # see tallies.py
    settings: dict[str, list]  # the menu's changes, which `Settings` keeps
    games: list[bytes]  # see saved_game.py; the latest first, and one a mode
    stage: int
    family: dict[int, bytes]  # by section: the last set-ups and initials, and the animals' records
    calibration: bytes  # of a touch screen, or empty
    # The safeguards of an unattended device, which a restart must not clear.
    faults_in_a_row: int
    wrong_pins: int
    usb_open: int
    kiosk: bytes  # "K" and the PIN, if it was a kiosk when its settings could last be read

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.damaged: dict[int, str] = {}  # names by section, until the next save has replaced them
        self.due = False
        self.has_new_id = False  # made when it was opened, and so not yet known to anything else

    def remove_scores(self, ranks: "Container[int]") -> None:
        self.scores = [score for rank, score in enumerate(self.scores) if rank not in ranks]
        self.due = True

    def count(self, name: str) -> None:
        self.counts[name] = min(self.counts[name] + 1, MOST_COUNTED)

    def count_fault(self, kind: str) -> bool:
        """A crash, a hang or a brown-out. Saved at once. False once restarting has stopped helping.

        False too if the count cannot be stored, since nothing would then end the restarts.
        """
        if self.faults_in_a_row >= MOST_FAULTS:
            return False
        self.faults_in_a_row += 1
        self.count(kind)
        self.commit()
        return self.journal.holds_all()

    def commit(self) -> None:
        """Write whatever has changed, as one save."""
        stored = self.journal.sections
        changes = dict.fromkeys(self.damaged, b"")
        for section, data in self.packed().items():
            if data != stored.get(section, b"") or section in changes:
                changes[section] = data
        changes.update(self._game_changes())
        self.due, self.damaged = False, {}
        if changes:
            self.journal.save(changes)

    def follow_usb(self) -> bool:
        """A computer that arrives gets the drive once both places have the latest save.

        False if one has left, and only a restart will give the drive back.
        """
        file = self.journal.file
        if file.is_wanted() == file.lent:
            return True
        self.commit()
        if file.lent:
            return file.take_back()
        self.journal.catch_up()
        file.lend()
        return True

    def packed(self) -> dict[int, bytes]:
        """Each section but the games."""
        scores = [_packed_score(score) for score in self.scores]
        sections = {
            SCORES: b"".join(scores[:TOP_TEN]),
            MORE_SCORES: b"".join(scores[TOP_TEN:]),
            COUNTS: _packed_numbers([self.counts[name] for name in COUNT_NAMES]),
            SETTINGS: json.dumps(self.settings).encode() if self.settings else b"",
            SAFEGUARDS: _packed_numbers([self.faults_in_a_row, self.wrong_pins, self.usb_open]),
            STAGE: _packed_numbers([self.stage]),
            SERIAL: _packed_numbers([self.serial]),
            TALLIES: self.tallies,
            KIOSK: self.kiosk,
            CALIBRATION: self.calibration,
        }
        for section in FAMILY:
            sections[section] = self.family.get(section, b"")
        return sections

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


def _packed_numbers(numbers: list[int]) -> bytes:
    """Without the zeros at their end: on an ESP32, each sector of a save costs an erase."""
    while numbers and not numbers[-1]:
        numbers.pop()
    return struct.pack("<%dI" % len(numbers), *numbers)


def _packed_score(score: Score) -> bytes:
    return struct.pack(SCORE, ("%-3s" % score.initials).encode(), *score[1:])
