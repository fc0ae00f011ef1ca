"""The archive as a file on this computer: where it is, and reading and writing it safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from exacto_tools.disk import files, locks
from exacto_tools.scores.archive import (
    FILE_NAME,
    KIND,
    MAX_BYTES,
    Archive,
    empty,
    from_bytes,
    to_bytes,
)
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import path_option


def place(chosen: Path | None) -> Path:
    if chosen:
        return chosen
    if named := os.environ.get("EXACTO_ARCHIVE", "").strip():
        return path_option(named)
    return _usual_place()


def _usual_place() -> Path:
    return platformdirs.user_data_path("exacto", False) / FILE_NAME


def is_one(path: Path) -> bool:
    """By its first lines. A pipe is left unread."""
    return path.is_file() and KIND.encode() in files.read_start(path, 256).replace(b"\0", b"")


def read(path: Path) -> Archive:
    """Empty if there is none yet."""
    if not os.path.lexists(path):
        return empty()
    data = files.read_whole(path, MAX_BYTES)
    try:
        return from_bytes(data)
    except UnicodeDecodeError:
        raise UserError(
            f"{path} is not UTF-8 text. It was not changed. If you edited it, save it again as "
            "UTF-8. If not, put back a copy of it."
        ) from None
    except ValueError as error:
        raise UserError(
            f"{path} is not a usable archive: {error}. It was not changed. Correct it, put back a "
            "copy of it, or name another with --archive."
        ) from None


def read_collected(path: Path) -> Archive:
    archive = read(path)
    if not archive.collections:
        raise UserError(
            f"Nothing has been collected into {path} yet. Plug the devices in and run "
            "`exacto scores collect`, or name another archive with --archive."
        )
    return archive


def write(path: Path, archive: Archive) -> None:
    """When this returns, the disk holds all of it. Otherwise it still holds the old one."""
    data = to_bytes(archive)
    if len(data) > MAX_BYTES:
        raise UserError(
            f"{path} would be over {MAX_BYTES // 1024**2} MB. Rename it to keep it, and collect "
            "again to start a new one."
        )
    files.write_whole(path, data)
    files.flush_folder(Path(os.path.realpath(path)).parent)
    if files.read_whole(path, MAX_BYTES) != data:
        raise UserError(f"{path} reads back differently from what was written. Check the disk.")


@contextmanager
def to_change(path: Path) -> Iterator[Archive]:
    """One command at a time, or the later write would lose the earlier one's entries."""
    target = Path(os.path.realpath(path))
    if path == _usual_place() and not path.is_symlink():
        target.parent.mkdir(parents=True, exist_ok=True)
    if not target.parent.exists():
        raise UserError(
            f"There is no folder {target.parent} for the archive. If it is on a stick or a "
            "network drive, connect that. To begin a new archive there, make the folder first."
        )
    files.require_writable_place(target)
    busy = f"Another command is changing {path}. Wait until it ends, and try again."
    with locks.take(target.with_name(f".{target.name}.lock"), busy):
        yield read(path)
