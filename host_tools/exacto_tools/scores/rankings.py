"""The best of this week and of all time, from the archive or from backups."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from exacto.storage.saves import NO_INITIALS, TOP_TEN
from exacto.words import ENGLISH
from exacto_tools.backups import backup
from exacto_tools.payload import words
from exacto_tools.scores.archive import Archive, Entry, entry_of

WEEK = timedelta(days=7)


class Seen(NamedTuple):
    entry: Entry
    day: date
    equals_ahead: int  # runs with the same points, above this one on its device


@dataclass(frozen=True)
class Rankings:
    """This week is what was first collected in the last seven days, today included."""

    first_day: date
    today: date
    this_week: list[Seen]
    all_time: list[Seen]


def of_archive(archive: Archive, today: date) -> Rankings:
    seen = [
        one
        for collection in archive.collections
        for visit in collection.visits
        for one in _seen_together(visit.scores, collection.time.date())
    ]
    return _ranked(seen, archive, today)


def of_backups(paths: list[Path], archive: Archive, today: date) -> Rankings:
    """A run counts once, however many files hold it, and has the date of the oldest."""
    files = [(backup.read(path), date.fromtimestamp(path.stat().st_mtime)) for path in paths]
    seen: dict[tuple, Seen] = {}
    for found, day in sorted(files, key=lambda file: file[1]):
        alike: Counter[tuple] = Counter()
        for one in _seen_together(list(map(entry_of, found.scores)), day):
            entry = one.entry
            name: tuple = entry.run
            if entry.serial <= TOP_TEN:  # a run from before ids, which an older file has with no id
                alike[entry.likeness] += 1
                name = (entry.likeness, alike[entry.likeness])
            first = seen.setdefault(name, one).entry
            if first.initials == NO_INITIALS:
                first.initials = entry.initials
    return _ranked(list(seen.values()), archive, today)


def name_and_language(archive: Archive) -> tuple[str, str]:
    """What most devices say, of those in the latest week of collecting."""
    latest = max((device.collected for device in archive.devices.values()), default=date.max)
    devices = [one for one in archive.devices.values() if latest - one.collected < WEEK]
    codes = words.codes()
    return (
        _commonest((one.name for one in devices if one.name), ""),
        _commonest((one.language for one in devices if one.language in codes), ENGLISH),
    )


def _commonest(values: Iterable[str], otherwise: str) -> str:
    return statistics.mode(list(values) or [otherwise])


def _seen_together(entries: list[Entry], day: date) -> list[Seen]:
    """From one device's table, the best first."""
    points = [entry.points for entry in entries]
    return [Seen(entry, day, at - points.index(entry.points)) for at, entry in enumerate(entries)]


def _one_row_each(best_first: Iterable[Seen]) -> Iterator[Seen]:
    """The best run of each set of initials, as on a device. Unsigned runs are not one person."""
    signed = set()
    for one in best_first:
        initials = one.entry.initials.strip().upper()
        if initials == NO_INITIALS or initials not in signed:
            signed.add(initials)
            yield one


def _ranked(every: list[Seen], archive: Archive, today: date) -> Rankings:
    def best(seen: list[Seen]) -> list[Seen]:
        """Of equal points the earlier stays ahead. The order of a day's visits changes nothing."""
        in_order = sorted(
            seen, key=lambda one: (-one.entry.points, one.day, one.equals_ahead, one.entry.likeness)
        )
        allowed = (one for one in in_order if not archive.is_struck(one.entry))
        return list(islice(_one_row_each(allowed), TOP_TEN))

    first_day = today - WEEK + timedelta(days=1)
    this_week = [one for one in every if one.day >= first_day]
    return Rankings(first_day, today, best(this_week), best(every))
