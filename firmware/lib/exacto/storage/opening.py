"""The one way to open a device's saves. A good checksum does not make a section's contents sound.

So each section has a reader here, which gives its meaning or raises ValueError. Empty is sound.
"""

import json
import struct

from exacto.storage.journal import Journal
from exacto.storage.saves import (
    COUNT_NAMES,
    COUNTS,
    GAME_FORMAT_1,
    GAMES,
    GAMES_FORMAT_2,
    MOST_COUNTED,
    MOST_FAULTS,
    SAFEGUARDS,
    SCORE,
    SCORES,
    SETTINGS,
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
_MARKS = 0x1000000  # see settings.py
_SAFEGUARD_LIMITS = (MOST_FAULTS, 255, 1)
_A_GAME = message("Game")


def open_saves(device: "Storage") -> Saves:
    """A section that is not sound counts as empty, and is named in the result's `damaged`."""
    journal = Journal(device.nvm, device.chip.nvm_appends)
    damaged: dict[int, str] = {}

    def read(section: int, name: str, check: "Callable[..., Meaning]", *rest: object) -> "Meaning":
        try:
            return check(journal.sections.get(section, b""), *rest)
        except (ValueError, RuntimeError):  # the second is for JSON that nests too deep
            damaged[section] = name
            journal.sections[section] = b""
            return check(b"", *rest)

    scores = read(SCORES, message("Top ten"), _scores)
    counts = read(COUNTS, message("Play counts"), _numbers, (MOST_COUNTED,) * len(COUNT_NAMES))
    safeguards = read(SAFEGUARDS, message("Safeguards"), _numbers, _SAFEGUARD_LIMITS)
    settings: dict[str, list] = {}
    read(SETTINGS, message("Settings"), _settings, settings)
    # We empty the old sections whenever we save a game. So what they hold is the latest.
    found = [read(GAME_FORMAT_1, _A_GAME, _game_of_format_1)]
    found += [read(section, _A_GAME, _game_of_format_2) for section in GAMES_FORMAT_2]
    for section, boards in GAMES:
        found.append(read(section, _A_GAME, _game, journal.sections.get(boards, b"")))
    games: list[bytes] = []
    for saved in found:
        if saved and saved[0] not in [other[0] for other in games]:
            games.append(saved)
    by_name = dict(zip(COUNT_NAMES, counts))
    return Saves(journal, scores, by_name, safeguards, settings, games, damaged)


def _scores(data: bytes) -> list[Score]:
    size = struct.calcsize(SCORE)
    _require(len(data) % size == 0 and len(data) <= TOP_TEN * size)
    table: list[Score] = []
    for at in range(0, len(data), size):
        initials, points, boards = struct.unpack_from(SCORE, data, at)
        _require(min(initials) >= ord(" ") and max(initials) <= ord("~"))
        _require(0 < points <= (table[-1].points if table else points))
        table.append(Score(initials.decode(), points, boards))
    return table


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
            value, mark = entry
            if BY_NAME[name].allows(value) and type(mark) is int and -1 <= mark < _MARKS:
                sound[name] = entry
    _require(all([name in sound for name in ours]))


def _game(data: bytes, boards: bytes) -> bytes:
    """Only a replay, which needs the mode's rules, can show whether the bytes make a game."""
    if not data:
        return b""
    _require(_LEAST_GAME_BYTES <= len(data + boards) <= _MOST_GAME_BYTES)
    return data + boards


def _game_of_format_2(data: bytes) -> bytes:
    """It did not name its format after its mode."""
    return data and _game(data[:1] + b"\x02", data[1:])


def _game_of_format_1(data: bytes) -> bytes:
    """It had no mode in front either. It knew only matches, and runs, which have one player."""
    players_at, match, run = 10, b"\x01", b"\x02"
    mode = run if data[players_at : players_at + 1] == b"\x01" else match
    return data and _game_of_format_2(mode + data)


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
