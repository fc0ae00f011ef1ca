"""The backup file: the top ten and the play counts as JSON, the same for every device."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from exacto.storage.saves import COUNT_NAMES, TOP_TEN, Saves, Score
from exacto_tools.disk.files import read_file_or_pipe
from exacto_tools.disk.text import decode
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.streams import warn

KIND = "exacto-scores"
FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_POINTS = 0xFFFF
MAX_BOARDS = 0xFF
MAX_COUNT = 0x7FFFFFFF  # leaves the device room to go on counting


@dataclass(frozen=True)
class Backup:
    scores: list[Score]  # best first
    counts: dict[str, int]

    def is_empty(self) -> bool:
        return not self.scores and not any(self.counts.values())


def of(saves: Saves) -> Backup:
    return Backup(list(saves.scores), dict(saves.counts))


def to_json(backup: Backup) -> str:
    scores = [
        {"initials": initials, "points": points, "boards": boards}
        for initials, points, boards in backup.scores
    ]
    fields = {"kind": KIND, "format": FORMAT, "scores": scores, "counts": backup.counts}
    return json.dumps(fields, indent=2) + "\n"


def read(path: Path) -> Backup:
    """Check all of it, so that a bad file is refused before a device is touched."""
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

    scores, counts = fields.get("scores"), fields.get("counts")
    if not isinstance(scores, list) or len(scores) > TOP_TEN:
        raise ValueError(f'"scores" must be a list of at most {TOP_TEN}')
    if not isinstance(counts, dict) or counts.keys() - set(COUNT_NAMES):
        raise ValueError(f'"counts" must be there, and hold only {", ".join(COUNT_NAMES)}')
    entries = [_entry(entry, f"score {number}") for number, entry in enumerate(scores, 1)]
    return Backup(
        sorted(entries, key=lambda entry: -entry.points),
        {name: _number(counts.get(name, 0), f'"{name}"', 0, MAX_COUNT) for name in COUNT_NAMES},
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if key.strip().lower() in fields:
            raise ValueError(f"{json.dumps(key[:40])} is given twice")
        fields[key.strip().lower()] = value
    return fields


def _entry(entry: Any, where: str) -> Score:
    initials = entry.get("initials") if isinstance(entry, dict) else None
    if not isinstance(initials, str) or not re.fullmatch(r"[ -~]{1,3}", initials):
        raise ValueError(f'"initials" of {where} must be 1 to 3 letters with no accents')
    return Score(
        initials.ljust(3),
        _number(entry.get("points"), f'"points" of {where}', 1, MAX_POINTS),
        _number(entry.get("boards"), f'"boards" of {where}', 0, MAX_BOARDS),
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
