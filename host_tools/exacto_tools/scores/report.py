"""How each device is doing: what was played on it, and what went wrong."""

from collections.abc import Sequence
from datetime import date

from exacto.storage.saves import COUNT_NAMES
from exacto_tools.scores.archive import Archive, Visit
from exacto_tools.terminal import columns
from exacto_tools.terminal.errors import counted

Dated = list[tuple[date, Visit]]
PLAY = ("matches", "runs", "abandoned")
FAULTS = {"crashes": ("crash", "crashes"), "hangs": ("hang",), "brownouts": ("power dip",)}


def visits(archive: Archive, every: bool) -> Dated:
    """Each device's latest, or else all of them, the oldest first."""
    found = [(one.time.date(), visit) for one in archive.collections for visit in one.visits]
    return found if every else list({visit.device: (day, visit) for day, visit in found}.values())


def as_text(archive: Archive, dated: Dated) -> str:
    rows = [
        (
            archive.devices[visit.device].model,
            columns.short_id(visit.device),
            visit.since or "the start",
            day,
            *(visit.counts.get(name, 0) for name in PLAY),
            visit.version or "unknown",
            ", ".join(_faults(visit)) or "none",
        )
        for day, visit in dated
    ]
    return columns.table(("device", "id", "from", "to", *PLAY, "version", "faults"), rows)


def in_full(archive: Archive, dated: Dated) -> tuple[Sequence[str], columns.Rows]:
    rows = [
        (
            archive.devices[visit.device].model,
            visit.device,
            visit.since,
            day,
            *(visit.counts.get(name, 0) for name in COUNT_NAMES),
            len(visit.scores),
            visit.version,
            "; ".join(visit.notes),
        )
        for day, visit in dated
    ]
    headings = ("device", "id", "from", "to", *COUNT_NAMES, "new scores", "version", "notes")
    return headings, rows


def _faults(visit: Visit) -> list[str]:
    counts = visit.counts
    return [counted(counts[name], *FAULTS[name]) for name in FAULTS if name in counts] + visit.notes
