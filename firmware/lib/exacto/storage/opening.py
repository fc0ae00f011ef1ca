"""The one way to open a device's saves. A good checksum does not make a section's contents sound.

So each section has a reader here, which gives its meaning or raises ValueError. Empty is sound.
"""

import json
import struct

from exacto.storage import tallies
from exacto.storage.finding import latest_journal
from exacto.storage.journal import CALIBRATION, MORE_SCORES, RECORDS, SCORES, SETTINGS
from exacto.storage.saves import (
    COUNT_NAMES,
    COUNTS,
    FAMILY,
    FELT,
    GAME_FORMAT_1,
    GAMES,
    GAMES_FORMAT_2,
    INITIALS,
    KIOSK,
    MOST_COUNTED,
    MOST_FAULTS,
    NO_INITIALS,
    RECENT_GAMES,
    RECORD,
    SAFEGUARDS,
    SCORE,
    SERIAL,
    SIGNING,
    STAGE,
    TALLIES,
    TOP_TEN,
    Saves,
    Score,
)
from exacto.storage.setting_table import BY_NAME
from exacto.words import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from exacto.devices.contract import Storage

    Meaning = TypeVar("Meaning")

_MOST_NUMBERS = 16  # in a section; a later release may add some
_MOST_SETTINGS_BYTES = 1024
_LEAST_GAME_BYTES = 19
_MOST_GAME_BYTES = 2400  # more than every pair on both backs, in each of 14 rounds
_CRCS = 0x1000000  # see settings.py
_SAFEGUARD_LIMITS = (MOST_FAULTS, 255, 1)
_SCORE_OF_FORMAT_1 = "<3sHB"
_TOP_TEN = message("Top ten")
_A_GAME = message("Game")
_COUNTS = message("Play counts")
_SETTINGS = message("Settings")
_SAFEGUARDS = message("Safeguards")


def open_saves(device: "Storage") -> Saves:
    """A section that is not sound counts as empty, and is named in the result's `damaged`.

    Nothing is written. What has to be made or migrated is stored along with the next save.
    """
    journal, version, may_be_a_clones = latest_journal(device)
    saves, sections = Saves(journal), journal.sections
    saves.was_found = bool(version)

    def read(section: int, name: str, check: "Callable[..., Meaning]", *rest: object) -> "Meaning":
        try:
            return check(sections.get(section, b""), *rest)
        except (ValueError, RuntimeError):  # the second is for JSON that nests too deep
            saves.damaged[section] = name
            sections.pop(section)
            return check(b"", *rest)

    layout = _SCORE_OF_FORMAT_1 if version == 1 else SCORE
    saves.scores = read(SCORES, _TOP_TEN, _scores, layout)
    more = read(MORE_SCORES, _TOP_TEN, _scores, SCORE)
    for score in more:  # not just appended, in case release 1.3 has changed the first ten alone
        saves.scores.insert(len([one for one in saves.scores if one.points >= score.points]), score)
    saves.family = {}
    for section in FAMILY:
        if section in sections and (data := read(section, message("Records"), _family, section)):
            saves.family[section] = data
    counts = read(COUNTS, _COUNTS, _numbers, (MOST_COUNTED,) * len(COUNT_NAMES))
    saves.counts = dict(zip(COUNT_NAMES, counts))
    saves.serial = read(SERIAL, _COUNTS, _numbers, (MOST_COUNTED,))[0]
    safeguards = read(SAFEGUARDS, _SAFEGUARDS, _numbers, _SAFEGUARD_LIMITS)
    saves.faults_in_a_row, saves.wrong_pins, saves.usb_open = safeguards
    saves.kiosk = read(KIOSK, _SAFEGUARDS, _kiosk)
    saves.calibration = read(CALIBRATION, _SETTINGS, _calibration)
    saves.settings = {}
    read(SETTINGS, _SETTINGS, _settings, saves.settings)

    # We empty the old sections whenever we save a game. So what they hold is the latest.
    found = [read(GAME_FORMAT_1, _A_GAME, _game_of_format_1)]
    found += [read(section, _A_GAME, _game_of_format_2) for section in GAMES_FORMAT_2]
    for section, boards in GAMES:
        found.append(read(section, _A_GAME, _game, sections.get(boards, b"")))
    saves.games = []
    for saved in found:
        if saved and saved[0] not in [other[0] for other in saves.games]:
            saves.games.append(saved)
    stage = read(STAGE, _A_GAME, _numbers, (SIGNING,))[0]
    saves.stage = stage if saves.games and _A_GAME not in saves.damaged.values() else 0

    known, chip = read(TALLIES, _COUNTS, tallies.unpacked), tallies.crc_of(device.uid)
    saves.tallies = sections.get(TALLIES, b"")
    if not known or known[-1].chip != chip or may_be_a_clones or SERIAL in saves.damaged:
        journal.change_id(device.new_id())
        saves.has_new_id = True
        tallies.begin(saves, [_give_ids(saves, chip)] if version == 1 else known, chip)
        sections.update({key: data for key, data in saves.packed().items() if data})
    return saves


def _give_ids(saves: Saves, chip: int) -> tallies.Tally:
    """To the runs and counts of format 1. Low serial numbers show that they came without ids."""
    device = saves.journal.device_id
    saves.scores = [
        Score(score.initials, score.points, score.boards, device, rank + 1)
        for rank, score in enumerate(saves.scores)
    ]
    return tallies.Tally(device, tallies.BEFORE_IDS, chip, (0,) * len(COUNT_NAMES))


def _scores(data: bytes, layout: str) -> list[Score]:
    size = struct.calcsize(layout)
    _require(len(data) % size == 0 and len(data) <= TOP_TEN * size)
    table: list[Score] = []
    for at in range(0, len(data), size):
        fields = struct.unpack_from(layout, data, at) + (0, 0)  # format 1 has no ids
        initials, points = fields[:2]
        _require(min(initials) >= ord(" ") and max(initials) <= ord("~"))
        _require(0 < points <= (table[-1].points if table else points))
        table.append(Score(initials.decode(), *fields[1:5]))
    return table


def _family(data: bytes, section: int) -> bytes:
    """A set-up is checked when it is offered, since that needs its mode's rules."""
    if data and section >= RECORDS:
        _require(0 <= len(data) - struct.calcsize(RECORD) <= RECENT_GAMES)
    if data and section == INITIALS:
        _require(len(data) == len(NO_INITIALS) and min(data) > ord(" ") and max(data) <= ord("Z"))
    return data


def _calibration(data: bytes) -> bytes:
    _require(len(data) in (0, struct.calcsize(FELT)))
    return data


def _kiosk(data: bytes) -> bytes:
    """Any bytes at all mean a kiosk, so that damage opens nothing."""
    has_pin = BY_NAME["pin"].allows("".join([chr(byte) for byte in data[1:6]]))
    return data if has_pin else b"K"


def _numbers(data: bytes, limits: tuple[int, ...]) -> list[int]:
    """One for each limit. Those that were never saved are 0."""
    _require(len(data) % 4 == 0 and len(data) <= 4 * _MOST_NUMBERS)
    stored = struct.unpack_from("<%dI" % len(limits), data + bytes(4 * len(limits)))
    _require(all([number <= limit for number, limit in zip(stored, limits)]))
    return list(stored)


def _settings(data: bytes, sound: dict[str, list]) -> None:
    """Puts each sound entry in `sound`, so that one bad volume does not cost a kiosk its PIN."""
    _require(len(data) <= _MOST_SETTINGS_BYTES)
    stored = json.loads(data.decode() or "{}")
    _require(isinstance(stored, dict))
    ours = [name for name in stored if name in BY_NAME]  # the rest are a later release's
    for name in ours:
        entry = stored[name]
        if isinstance(entry, list) and len(entry) == 2:
            value, crc = entry
            if BY_NAME[name].allows(value) and type(crc) is int and -1 <= crc < _CRCS:
                sound[name] = entry
    _require(all([name in sound for name in ours]))


def _game(data: bytes, boards: bytes) -> bytes:
    """Only a replay, which needs the mode's rules, can show whether the bytes make a game."""
    if not data:
        return b""
    _require(_LEAST_GAME_BYTES <= len(data + boards) <= _MOST_GAME_BYTES)
    return data + boards


def _game_of_format_2(data: bytes) -> bytes:
    """Adds the format's number, which such a game lacks, after its mode."""
    return data and _game(data[:1] + b"\x02", data[1:])


def _game_of_format_1(data: bytes) -> bytes:
    """Such a game lacks its mode too. With one player it is a run, and otherwise a match."""
    players_at, match, run = 10, b"\x01", b"\x02"
    mode = run if data[players_at : players_at + 1] == b"\x01" else match
    return data and _game_of_format_2(mode + data)


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
