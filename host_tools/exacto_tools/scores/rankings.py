"""The best of this week and of all time, from the archive or from backups."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from exacto.storage.saves import TOP_TEN
from exacto_tools.backups import backup
from exacto_tools.scores.archive import Archive, Collection, Entry, Strike, entry_of

WEEK = timedelta(days=7)


class Seen(NamedTuple):
    entry: Entry
    day: date


@dataclass(frozen=True)
class Rankings:
    this_week: list[Seen]
    all_time: list[Seen]


def of_archive(archive: Archive, today: date) -> Rankings:
    collections = archive.collections
    since_reset = _entries(collections[_start_of_week(collections) :])
    return _ranked(since_reset, _entries(collections), archive.struck, today)


def of_backups(paths: list[Path], struck: list[Strike], today: date) -> Rankings:
    """A backup names neither its day nor its device.

    So an entry has the date of the oldest file that holds it, and counts once however many do.
    """
    files = [(backup.read(path), date.fromtimestamp(path.stat().st_mtime)) for path in paths]
    known: Counter[Entry] = Counter()
    seen = []
    for found, day in sorted(files, key=lambda file: file[1]):
        new = Counter(map(entry_of, found.scores)) - known
        seen += [Seen(entry, day) for entry in new.elements()]
        known += new
    return _ranked(seen, seen, struck, today)


def _start_of_week(collections: list[Collection]) -> int:
    """A week stays on the page after its reset, until a device that was reset brings a new score.

    So a shelf may be collected and reset in several lots.
    """
    start = 0
    were_reset: set[str] = set()
    for at, collection in enumerate(collections):
        if any(visit.scores and visit.device in were_reset for visit in collection.visits):
            start, were_reset = at, set()
        were_reset.update(collection.reset)
    return start


def _entries(collections: list[Collection]) -> list[Seen]:
    return [
        Seen(entry, collection.time.date())
        for collection in collections
        for visit in collection.visits
        for entry in visit.scores
    ]


def _ranked(recent: list[Seen], every: list[Seen], struck: list[Strike], today: date) -> Rankings:
    def best(seen: list[Seen]) -> list[Seen]:
        """Of equal points the earlier stays ahead, as on a device."""
        in_order = sorted(seen, key=lambda one: -one.entry.points)
        allowed = (one for one in in_order if not any(each.covers(one.entry) for each in struck))
        return list(islice(allowed, TOP_TEN))

    return Rankings(best([one for one in recent if one.day > today - WEEK]), best(every))
