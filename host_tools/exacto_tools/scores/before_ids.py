"""Scores and counts from before devices had ids, which can be known only by how they look.

An archive of format 1 has them as each device was last left. When that device comes again, with
ids, it claims them, and so they do not count a second time.
"""

from collections import Counter

from exacto.storage import tallies
from exacto.storage.saves import ID, TOP_TEN, Saves
from exacto.storage.tallies import Tally
from exacto_tools.scores.archive import Archive, BeforeIds, Entry
from exacto_tools.scores.reading import Reading


def follow_device(archive: Archive, reading: Reading) -> None:
    """If the archive knows this device by its UID, its history goes on under its id."""
    old_keys = [key for key in archive.devices if key.endswith(f"-{reading.uid}")]
    if reading.id in archive.devices or not old_keys:
        return
    old = old_keys[0]
    archive.devices[reading.id] = archive.devices.pop(old)
    for collection in archive.collections:
        collection.reset = [reading.id if key == old else key for key in collection.reset]
        for visit in collection.visits:
            if visit.device == old:
                visit.device = reading.id


def claim_counts(archive: Archive, tally: Tally, counted: Counter[str]) -> Counter[str]:
    """The part of `counted` that was collected without ids. Clones with one UID share that part."""
    claimed: Counter[str] = Counter()
    for left in _left_by(archive, [tally]):
        share = Counter(left.counts) & (counted - claimed)
        left.counts = dict(Counter(left.counts) - share)
        claimed += share
    return claimed


def claim_run(archive: Archive, saves: Saves, entry: Entry) -> Entry | None:
    """If the archive has this run without an id, give that entry the id, and return the entry."""
    if entry.serial > TOP_TEN:
        return None
    its_own = [one for one in tallies.unpacked(saves.tallies) if ID % one.device == entry.device]
    from_backups = [left for left in archive.before_ids if not left.uid]
    unnamed = Entry(*entry.likeness)
    for left in _left_by(archive, its_own) + from_backups:
        alike = [one for one in archive.entries() if one == unnamed]
        if alike and unnamed in left.top_ten:
            left.top_ten.remove(unnamed)
            alike[-1].device, alike[-1].serial = entry.device, entry.serial
            return alike[-1]
    return None


def new_without_ids(archive: Archive, entries: list[Entry]) -> list[Entry]:
    """Of entries from an old backup. Each entry of the archive cancels one that is alike."""
    if not entries:
        return []
    known = Counter(one.likeness for one in archive.entries())
    new = list((Counter(one.likeness for one in entries) - known).elements())
    if new:
        archive.before_ids.append(BeforeIds("", {}, [Entry(*likeness) for likeness in new]))
    return [Entry(*likeness) for likeness in new]


def _left_by(archive: Archive, counted: list[Tally]) -> list[BeforeIds]:
    chips = {tally.chip for tally in counted if tally.serial == tallies.BEFORE_IDS}
    return [
        left
        for left in archive.before_ids
        if left.uid and tallies.crc_of(bytes.fromhex(left.uid)) in chips
    ]
