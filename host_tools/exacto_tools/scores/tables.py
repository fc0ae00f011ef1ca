"""The scores for a person to read, and for a spreadsheet."""

from collections.abc import Sequence

from exacto_tools.backups.backup import Backup
from exacto_tools.terminal.columns import Rows

HEADINGS = ("place", "initials", "points", "boards")
COUNTS = (
    "Games begun: matches {matches}, solo runs {runs}.\n"
    "Of those: finished {finished}, abandoned {abandoned}.\n"
    "Faults seen: crashes {crashes}, hangs {hangs}, power dips {brownouts}.\n"
)


def as_text(backup: Backup) -> str:
    rows = [HEADINGS, *((rank, *entry[:3]) for rank, entry in enumerate(backup.scores, 1))]
    table = "".join("{:>5}  {:<8}  {:>6}  {:>6}\n".format(*row) for row in rows)
    counts = COUNTS.format(**backup.counts)
    return (table if backup.scores else "No scores yet.\n") + f"\n{counts}"


def in_full(backup: Backup) -> tuple[Sequence[str], Rows]:
    ranked = enumerate(backup.scores, 1)
    return HEADINGS, [(rank, one.initials.rstrip(), one.points, one.boards) for rank, one in ranked]
