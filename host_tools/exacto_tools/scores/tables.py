"""The scores for a person to read, and for a spreadsheet."""

from collections.abc import Sequence

from exacto_tools.backups.backup import Backup
from exacto_tools.terminal.columns import Rows

HEADINGS = ("place", "initials", "points", "boards")


def as_text(backup: Backup) -> str:
    rows = [HEADINGS, *((rank, *entry[:3]) for rank, entry in enumerate(backup.scores, 1))]
    table = "".join("{:>5}  {:<8}  {:>6}  {:>6}\n".format(*row) for row in rows)
    counts = ", ".join(f"{name} {count}" for name, count in backup.counts.items())
    return (table if backup.scores else "No scores yet.\n") + f"\nCounts: {counts}.\n"


def in_full(backup: Backup) -> tuple[Sequence[str], Rows]:
    ranked = enumerate(backup.scores, 1)
    return HEADINGS, [(rank, one.initials.rstrip(), one.points, one.boards) for rank, one in ranked]
