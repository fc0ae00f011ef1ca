"""The scores for a person to read, and for a spreadsheet."""

from exacto_tools.backups.backup import Backup
from exacto_tools.terminal import columns

HEADINGS = ("place", "initials", "points", "boards")


def as_text(backup: Backup) -> str:
    rows = [HEADINGS, *((rank, *entry[:3]) for rank, entry in enumerate(backup.scores, 1))]
    table = "".join("{:>5}  {:<8}  {:>6}  {:>6}\n".format(*row) for row in rows)
    counts = ", ".join(f"{name} {count}" for name, count in backup.counts.items())
    return (table if backup.scores else "No scores yet.\n") + f"\nCounts: {counts}.\n"


def as_csv(backup: Backup) -> str:
    ranked = enumerate(backup.scores, 1)
    rows = [(rank, one.initials.rstrip(), one.points, one.boards) for rank, one in ranked]
    return columns.as_csv(HEADINGS, rows)
