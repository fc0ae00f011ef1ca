"""The backup file: the top ten and the play counts as JSON, the same for every device."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from exacto.storage import tallies
from exacto.storage.saves import COUNT_NAMES, ID, MOST_SCORES, TOP_TEN, Saves, Score
from exacto.storage.tallies import Tally
from exacto_tools.disk.files import read_file_or_pipe
from exacto_tools.disk.text import decode
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.streams import warn

KIND = "exacto-scores"
FORMAT = 3
TEN_SCORES_FORMAT = 2  # the same, with ten scores at most; release 1.3 reads it
MAX_BYTES = 64 * 1024
MAX_POINTS = 0xFFFF
MAX_BOARDS = 0xFF
MAX_SERIAL = 0x3FFFFFFF
MAX_COUNT = 0x7FFFFFFF  # leaves the device room to go on counting


@dataclass(frozen=True)
class Backup:
    scores: list[Score]  # best first
    counts: dict[str, int]
    tallies: list[Tally] = field(default_factory=list)  # which device made which part of the counts

    def is_empty(self) -> bool:
        return not self.scores and not any(self.counts.values())


def of(saves: Saves) -> Backup:
    """An id that is not stored yet is left out, since the device will make itself another."""
    unstored = saves.journal.device_id if saves.has_new_id else None
    return Backup(
        [
            one._replace(device=0, serial=0) if one.device == unstored else one
            for one in saves.scores
        ],
        dict(saves.counts),
        [one for one in tallies.unpacked(saves.tallies) if one.device != unstored],
    )


def to_json(backup: Backup) -> str:
    fields = {
        "kind": KIND,
        "format": FORMAT if len(backup.scores) > TOP_TEN else TEN_SCORES_FORMAT,
        "scores": [
            {"initials": one.initials, "points": one.points, "boards": one.boards}
            | _origin_fields(one)
            for one in backup.scores
        ],
        "counts": backup.counts,
        "tallies": [
            _origin_fields(one)
            | {"chip": ID % one.chip, "start": dict(zip(COUNT_NAMES, one.start, strict=True))}
            for one in backup.tallies
        ],
    }
    return json.dumps(fields, indent=2) + "\n"


def _origin_fields(one: Score | Tally) -> dict[str, Any]:
    return {"device": ID % one.device, "serial": one.serial} if one.device else {}


def read(path: Path) -> Backup:
    """Check the whole file, so that a bad file is refused before a device is touched."""
    data = read_file_or_pipe(path, MAX_BYTES)
    try:
        if not data:
            raise ValueError("it is empty")
        return _parse(decode(data, str(path)).words)
    except ValueError as error:
        raise UserError(
            f"{path} is not a usable backup: {error}. Correct it, or name a file that "
            "`exacto scores backup` wrote."
        ) from None


def _parse(text: str) -> Backup:
    try:
        fields = json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON at line {error.lineno} ({error.msg})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(fields, dict) or str(fields.get("kind")).lower() != KIND:
        raise ValueError(f'it does not say "kind": "{KIND}"')
    if _number(fields.get("format"), '"format"', 1, MAX_COUNT) > FORMAT:
        raise ValueError("it is from a newer Exacto, so update this tool")

    scores, counted = fields.get("scores"), fields.get("tallies", [])
    for name, found, most in (("scores", scores, MOST_SCORES), ("tallies", counted, tallies.MOST)):
        if not isinstance(found, list) or len(found) > most:
            raise ValueError(f'"{name}" must be a list of at most {most}')
    entries = [_score(entry, f"score {at}") for at, entry in enumerate(fields["scores"], 1)]
    return Backup(
        sorted(entries, key=lambda entry: -entry.points),
        _counts(fields.get("counts"), '"counts"'),
        [_tally(tally, f"tally {at}") for at, tally in enumerate(counted, 1)],
    )


def _counts(counts: Any, what: str) -> dict[str, int]:
    if not isinstance(counts, dict) or counts.keys() - set(COUNT_NAMES):
        raise ValueError(f"{what} must be there, and hold only {', '.join(COUNT_NAMES)}")
    return {name: _number(counts.get(name, 0), f'"{name}"', 0, MAX_COUNT) for name in COUNT_NAMES}


def _tally(tally: Any, where: str) -> Tally:
    start = _counts(tally.get("start") if isinstance(tally, dict) else None, f'"start" of {where}')
    chip = _id(tally.get("chip"), f'"chip" of {where}')
    device, serial = _origin(tally, where)
    return Tally(device, serial, chip, tuple(start.values()))


def _origin(fields: dict[str, Any], where: str) -> tuple[int, int]:
    """The device's id and the serial number, which together name a score or a tally."""
    return (
        _id(fields.get("device"), f'"device" of {where}'),
        _number(fields.get("serial"), f'"serial" of {where}', 0, MAX_SERIAL),
    )


def _id(value: Any, what: str) -> int:
    if not isinstance(value, str) or not re.fullmatch(r"\s*[0-9A-Fa-f]{6}\s*", value):
        raise ValueError(f"{what} must be 6 hexadecimal digits, in quotes")
    return int(value, 16)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if key.strip().lower() in fields:
            raise ValueError(f"{json.dumps(key[:40])} is given twice")
        fields[key.strip().lower()] = value
    return fields


def _score(entry: Any, where: str) -> Score:
    initials = entry.get("initials") if isinstance(entry, dict) else None
    if not isinstance(initials, str) or not re.fullmatch(r"[ -~]{1,3}", initials):
        raise ValueError(f'"initials" of {where} must be 1 to 3 letters with no accents')
    return Score(
        initials.ljust(3),
        _number(entry.get("points"), f'"points" of {where}', 1, MAX_POINTS),
        _number(entry.get("boards"), f'"boards" of {where}', 0, MAX_BOARDS),
        *(_origin(entry, where) if "device" in entry else (0, 0)),
    )


def _number(value: Any, what: str, least: int, most: int) -> int:
    """120, 120.0 and "120" all read the same. "1.000" does not: it could be a thousand."""
    digits = re.fullmatch(r"\s*([0-9]{1,10})(\.0)?\s*", str(value))
    if not digits or not least <= int(digits[1]) <= most:
        raise ValueError(f"{what} must be a whole number from {least} to {most}")
    return int(digits[1])


def warn_of_damage(saves: Saves) -> None:
    for name in sorted(set(saves.damaged.values())):
        warn(f"Damaged, and so left out: the saved {name.lower()}. The rest is sound.")
