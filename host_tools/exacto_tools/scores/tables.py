"""The scores for a person to read, and for a spreadsheet."""

import csv
import io

from exacto_tools.backups.backup import Backup

HEADINGS = ("place", "initials", "points", "boards")


def as_text(backup: Backup) -> str:
    rows = [HEADINGS, *((rank, *entry) for rank, entry in enumerate(backup.scores, 1))]
    table = "".join("{:>5}  {:<8}  {:>6}  {:>6}\n".format(*row) for row in rows)
    counts = ", ".join(f"{name} {count}" for name, count in backup.counts.items())
    return (table if backup.scores else "No scores yet.\n") + f"\nCounts: {counts}.\n"


def as_csv(backup: Backup) -> str:
    out = io.StringIO()
    table = csv.writer(out, lineterminator="\n")
    table.writerow(HEADINGS)
    for rank, (initials, points, boards) in enumerate(backup.scores, 1):
        table.writerow((rank, _kept_as_text(initials.rstrip()), points, boards))
    return out.getvalue()


def _kept_as_text(initials: str) -> str:
    """A spreadsheet would take `-AB` or `=A1` for a formula, and `007` or `1-2` for a number."""
    return initials if initials[:1].isalpha() else f"'{initials}"
