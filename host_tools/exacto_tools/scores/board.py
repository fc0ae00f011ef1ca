"""`exacto scores board`: the leaderboard, as one page that needs no other file."""

import statistics
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from exacto.words import ENGLISH
from exacto_tools import pages
from exacto_tools.payload import words
from exacto_tools.scores import archive, rankings
from exacto_tools.scores.archive import Archive
from exacto_tools.terminal.errors import counted


def write(
    out: Path,
    archive_path: Path,
    backups: list[Path],
    name: str | None,
    language: str | None,
    today: date,
) -> None:
    """With backups, the archive gives only its strikes, its name and its language."""
    code = None if language is None else words.code_for(language)
    name = None if name is None else pages.checked_name(name)
    page = pages.Page(out, "leaderboard")
    if backups:
        kept = archive.read(archive_path)
        best = rankings.of_backups(backups, kept.struck, today)
    else:
        kept = archive.read_collected(archive_path)
        best = rankings.of_archive(kept, today)
    own_name, own_language = _name_and_language(kept)
    facts = {"best": best, "first_day": rankings.first_day(today), "today": today}
    page.write(code or own_language, own_name if name is None else name, **facts)
    page.tell(
        f"Wrote {out}: {counted(len(best.this_week), 'score')} for this week, and "
        f"{len(best.all_time)} for all time. Open it in a browser."
    )


def _name_and_language(kept: Archive) -> tuple[str, str]:
    """What most devices say, of those in the latest week of collecting."""
    latest = max((device.collected for device in kept.devices.values()), default=date.max)
    devices = [one for one in kept.devices.values() if latest - one.collected < rankings.WEEK]
    codes = words.codes()
    return (
        _commonest((one.name for one in devices if one.name), ""),
        _commonest((one.language for one in devices if one.language in codes), ENGLISH),
    )


def _commonest(values: Iterable[str], otherwise: str) -> str:
    return statistics.mode(list(values) or [otherwise])
