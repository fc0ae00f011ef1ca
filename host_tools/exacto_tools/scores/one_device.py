"""What `exacto scores show`, `backup` and `restore` do."""

from contextlib import AbstractContextManager
from pathlib import Path

from exacto.storage.saves import COUNT_NAMES, MOST_SCORES, Saves
from exacto_tools.backups import automatic, backup
from exacto_tools.backups.backup import Backup
from exacto_tools.backups.restoring import put_back
from exacto_tools.disk.outputs import Kind, Output
from exacto_tools.scores import archive, archive_file, tables, workbook
from exacto_tools.terminal import columns
from exacto_tools.terminal.columns import short_id
from exacto_tools.terminal.errors import UserError, counted
from exacto_tools.terminal.streams import deliver

# Entering it stops the device's game, so every other check comes first.
Unopened = AbstractContextManager[tuple[Saves, str]]


def show(unopened: Unopened, as_csv: bool, xlsx: Path | None) -> None:
    if xlsx:
        workbook.write(workbook.output(xlsx), *tables.in_full(_read(unopened)))
    elif as_csv:
        deliver(columns.as_csv(*tables.in_full(_read(unopened))))
    else:
        deliver(tables.as_text(_read(unopened)))


def back_up(unopened: Unopened, path: Path | None) -> None:
    if path is None:
        deliver(backup.to_json(_read(unopened)))
        return
    out = Output(path, Kind("a backup", _is_backup))
    earlier = backup.read(path) if out.holds_something() else None
    current = _read(unopened)
    if earlier and earlier != current and (kept := automatic.keep(earlier, path.stem)):
        out.tell(f"What {path} held before is kept in {kept}")
    out.write(backup.to_json(current).encode())
    out.tell(f"Backed up {_describe(current)} in {path}")


def restore(unopened: Unopened, wanted: Backup) -> None:
    """Settings and the game in progress belong to the device, and stay as they are."""
    with unopened as (saves, label):
        current = backup.of(saves)
        differs = (current.scores, current.counts) != (wanted.scores, wanted.counts)
        if differs and (kept := automatic.keep(current, label)):
            print(f"The scores being replaced are kept in {kept}")
        put_back(saves, wanted)
    print(f"Restored {_describe(wanted)} to {label}.")


def from_archive(path: Path, device_id: str | None) -> Backup:
    """A device as it was last left. Its counts need no tallies, as the archive has them all."""
    devices = archive_file.read_collected(path).devices
    wanted = (device_id or "").strip().upper()
    found = [one for key, one in devices.items() if wanted in ("", short_id(key))]
    if len(found) != 1:
        rows = [
            (short_id(key), one.model, one.collected, len(one.top_ten))
            for key, one in devices.items()
        ]
        cause = (
            f"{path} has no device {device_id}." if not found else f"{path} has several devices."
        )
        table = columns.table(("id", "device", "last collected", "scores"), rows)
        raise UserError(f"{cause} Choose one with --id:\n{table.rstrip()}")
    scores = sorted(map(archive.score_of, found[0].top_ten), key=lambda score: -score.points)
    counts = {name: min(found[0].counts.get(name, 0), backup.MAX_COUNT) for name in COUNT_NAMES}
    return Backup(scores[:MOST_SCORES], counts)


def _read(unopened: Unopened) -> Backup:
    with unopened as (saves, _label):
        return backup.of(saves)


def _is_backup(path: Path) -> bool:
    try:
        backup.read(path)
    except UserError:
        return False
    return True


def _describe(found: Backup) -> str:
    return f"{counted(len(found.scores), 'score')} and the play counts"
