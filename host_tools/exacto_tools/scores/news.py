"""What is new on each device: the runs and the counts that the archive does not have yet."""

from collections import Counter
from datetime import datetime

from exacto.storage import tallies
from exacto.storage.saves import COUNT_NAMES, ID, NO_INITIALS, Saves
from exacto_tools.scores import before_ids
from exacto_tools.scores.archive import Archive, Collection, Device, Entry, Visit, entry_of
from exacto_tools.scores.reading import Reading


def enter(archive: Archive, readings: list[Reading], now: datetime) -> list[Visit]:
    """A visit for each device. One that repeats the same day's, with nothing new, is not kept."""
    visits, collection = [], Collection(now, [])
    archive.collections.append(collection)
    known = {entry.run: entry for entry in archive.entries()}
    for reading in readings:
        before_ids.follow_device(archive, reading)
        before = archive.devices.get(reading.id)
        visit = Visit(
            device=reading.id,
            version=reading.version,
            since=before.collected if before else None,
            counts=_new_counts(archive, reading.saves),
            scores=_new_runs(archive, reading.saves, known),
            notes=reading.notes,
        )
        archive.devices[reading.id] = _as_left(reading, now)
        visits.append(visit)
        if _tells_more(visit, archive, now):
            collection.visits.append(visit)
    if not collection.visits:
        archive.collections.pop()
    return visits


def note_reset(archive: Archive, device_id: str, now: datetime) -> None:
    archive.devices[device_id].top_ten = []
    if archive.collections[-1].time != now:
        archive.collections.append(Collection(now, []))
    archive.collections[-1].reset.append(device_id)


def _as_left(reading: Reading, now: datetime) -> Device:
    return Device(
        model=reading.model,
        uid=reading.uid,
        name=str(reading.settings["name"]),
        language=str(reading.settings["language"]),
        collected=now.date(),
        counts=dict(reading.saves.counts),
        top_ten=[entry_of(score) for score in reading.saves.scores],
    )


def _new_counts(archive: Archive, saves: Saves) -> dict[str, int]:
    """A tally only grows, so the archive keeps the most that it has seen of each."""
    new: Counter[str] = Counter()
    end = Counter(saves.counts)
    for tally in reversed(tallies.unpacked(saves.tallies)):
        start = Counter(dict(zip(COUNT_NAMES, tally.start, strict=True)))
        counted, name = end - start, f"{ID % tally.device}-{tally.serial}"
        if name in archive.tallies:
            seen = Counter(archive.tallies[name])
        else:
            seen = before_ids.claim_counts(archive, tally, counted)
        new += counted - seen
        archive.tallies[name] = dict(counted | seen)
        end = start
    return dict(new)


def _new_runs(archive: Archive, saves: Saves, known: dict[tuple, Entry]) -> list[Entry]:
    entries = [entry_of(score) for score in saves.scores]
    new = []
    for entry in entries:
        if not entry.device:
            continue
        if entry.run not in known:
            known[entry.run] = before_ids.claim_run(archive, saves, entry) or entry
            if known[entry.run] is entry:
                new.append(entry)
        elif known[entry.run].initials == NO_INITIALS:  # it may have been signed since
            known[entry.run].initials = entry.initials
    return new + before_ids.new_without_ids(archive, [one for one in entries if not one.device])


def _tells_more(visit: Visit, archive: Archive, now: datetime) -> bool:
    if visit.counts or visit.scores or visit.since != now.date():
        return True
    earlier = (one for collection in reversed(archive.collections) for one in collection.visits)
    last = next((one for one in earlier if one.device == visit.device), None)
    return not last or last.version != visit.version or not set(visit.notes) <= set(last.notes)
