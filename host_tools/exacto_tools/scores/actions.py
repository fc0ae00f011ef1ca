"""What `exacto scores show`, `backup` and `restore` do."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path

from exacto.storage.saves import Saves
from exacto_tools.backups import archive, backup
from exacto_tools.backups.backup import Backup
from exacto_tools.errors import UserError
from exacto_tools.files import write_whole
from exacto_tools.scores import tables

Source = AbstractContextManager[tuple[Saves, str]]


def show(source: Source, as_csv: bool) -> None:
    print((tables.as_csv if as_csv else tables.as_text)(_read(source)), end="")


def back_up(source: Source, path: Path | None) -> None:
    if path is None:
        print(backup.to_json(_read(source)), end="")
        return
    earlier = _earlier_backup(path)
    current = _read(source)
    if earlier and earlier != current and (kept := archive.keep(earlier, path.stem)):
        print(f"What {path} held before is kept in {kept}")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, backup.to_json(current).encode())
    print(f"Backed up {_describe(current)} in {path}")


def restore(source: Source, wanted: Backup) -> None:
    """Settings and the game in progress belong to the device, and stay as they are."""
    with source as (saves, label):
        current = backup.of(saves)
        if current != wanted and (kept := archive.keep(current, label)):
            print(f"The scores being replaced are kept in {kept}")
        saves.restore(wanted.scores, wanted.counts)
    print(f"Restored {_describe(wanted)} to {label}.")


def _read(source: Source) -> Backup:
    with source as (saves, _label):
        return backup.of(saves)


def _earlier_backup(path: Path) -> Backup | None:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    if path.is_file():
        with suppress(UserError):
            return backup.read(path)
    raise UserError(f"{path} exists and is not a backup. Give another file name.")


def _describe(found: Backup) -> str:
    return f"{len(found.scores)} score{'' if len(found.scores) == 1 else 's'} and the play counts"
