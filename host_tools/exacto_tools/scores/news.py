"""What is new on each device since it was last collected. A device keeps no dates."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from exacto.storage.saves import COUNT_NAMES
from exacto_tools.scores.archive import Archive, Collection, Device, Entry, Visit, entry_of
from exacto_tools.scores.reading import Reading


def enter(archive: Archive, readings: list[Reading], now: datetime) -> list[Visit]:
    """A visit for each device. One that repeats the same day's, with nothing new, is not kept."""
    visits, kept = [], []
    for key in dict.fromkeys(reading.key for reading in readings):
        # Some Pico clones all report one UID. Taken together, they behave as one device.
        twins = [reading for reading in readings if reading.key == key]
        before, after = archive.devices.get(key), _as_one_device(twins, now)
        visit = _visit(twins, before, after)
        archive.devices[key] = after
        visits.append(visit)
        if _tells_more(visit, archive, now):
            kept.append(visit)
    if kept:
        archive.collections.append(Collection(now, kept))
    return visits


def note_reset(archive: Archive, key: str, cleared: list[Entry], now: datetime) -> None:
    """From here on, an entry that equals one of these is a new one."""
    device = archive.devices[key]
    device.top_ten = _without(device.top_ten, cleared)
    if archive.collections[-1].time != now:
        archive.collections.append(Collection(now, []))
    archive.collections[-1].reset.append(key)


def _as_one_device(twins: list[Reading], now: datetime) -> Device:
    first = twins[0]
    return Device(
        model=first.model,
        uid=first.uid,
        name=str(first.settings["name"]),
        language=str(first.settings["language"]),
        collected=now.date(),
        counts={name: sum(one.saves.counts[name] for one in twins) for name in COUNT_NAMES},
        top_ten=[entry_of(score) for one in twins for score in one.saves.scores],
    )


def _visit(twins: list[Reading], before: Device | None, after: Device) -> Visit:
    notes = [note for one in twins for note in one.notes]
    if len(twins) > 1:
        notes.append(f"{len(twins)} devices with one id: always collect them together")
    counted = before.counts if before else {}
    if any(count < counted.get(name, 0) for name, count in after.counts.items()):
        notes.append("its counts fell, so these are from zero")
        counted = {}
    return Visit(
        device=twins[0].key,
        version=twins[0].version,
        since=before.collected if before else None,
        counts=dict(Counter(after.counts) - Counter(counted)),
        scores=_without(after.top_ten, before.top_ten if before else []),
        notes=notes,
    )


def _tells_more(visit: Visit, archive: Archive, now: datetime) -> bool:
    if visit.counts or visit.scores or visit.since != now.date():
        return True
    earlier = (one for collection in reversed(archive.collections) for one in collection.visits)
    last = next((one for one in earlier if one.device == visit.device), None)
    return not last or last.version != visit.version or not set(visit.notes) <= set(last.notes)


def _without(entries: Iterable[Entry], known: Iterable[Entry]) -> list[Entry]:
    """Two runs may end exactly alike, so each known entry cancels only one."""
    return list((Counter(entries) - Counter(known)).elements())
