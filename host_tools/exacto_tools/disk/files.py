"""The one way to read a file that someone else chose, and the one way to write a file."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from exacto_tools.terminal.errors import UserError


class UnfitFile(UserError):
    """What is there is not a file, or is too big. A caller may add its own cure to `fault`."""

    def __init__(self, path: Path | str, fault: str) -> None:
        super().__init__(path, fault)
        self.path = path
        self.fault = fault

    def __str__(self) -> str:
        return f"{self.path} {self.fault}. Move it away, or name another."


def plain_size(path: Path) -> int:
    """Refuse all but an ordinary file: opening a pipe could wait for ever."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
        raise UnfitFile(path, f"is {kind}, not a file")
    return status.st_size


def require_size(path: Path | str, size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise UnfitFile(path, f"is over {max_bytes // 1024} KB")


def read_start(path: Path, count: int) -> bytes:
    plain_size(path)
    with path.open("rb") as file:
        return file.read(count)


def read_whole(path: Path, max_bytes: int) -> bytes:
    require_size(path, plain_size(path), max_bytes)
    return read_start(path, max_bytes)


def read_file_or_pipe(path: Path, max_bytes: int) -> bytes:
    """For an argument that may be /dev/stdin, or a shell's `<(command)`."""
    if sys.platform == "win32" or path.is_file() or path.is_dir():
        return read_whole(path, max_bytes)
    # Opened like this, a pipe that nobody writes to is empty at once.
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        os.set_blocking(pipe.fileno(), True)
        data = pipe.read(max_bytes + 1)
    if not data:
        raise UnfitFile(path, "is a pipe or a device that gave nothing")
    require_size(path, len(data), max_bytes)
    return data


def require_writable(path: Path) -> None:
    """Raise now what writing to this file or folder would raise later."""
    if not os.access(path, os.W_OK):
        read_only = sys.platform != "win32" and os.statvfs(path).f_flag & os.ST_RDONLY
        code = errno.EROFS if read_only else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))


def require_writable_place(path: Path) -> None:
    """The file and its folder, where they exist: `write_whole` needs both."""
    target = Path(os.path.realpath(path))
    for place in (target, target.parent):
        if place.exists():
            require_writable(place)


def write_whole(path: Path, data: bytes) -> None:
    """However the write ends, `path` holds its old content or all of `data`.

    A link stays a link, and a file keeps its permissions.
    """
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".exacto-{os.getpid()}.part")
    try:
        old = _replaceable(target)
        with partial.open("wb") as file:
            if old:
                _inherit(partial, old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        error.filename = str(path)  # and not the partial file, which the user never named
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


def flush_folder(folder: Path) -> None:
    """Or a power cut could undo a rename in the folder. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _replaceable(path: Path) -> os.stat_result | None:
    """None if there is no such file yet."""
    try:
        plain_size(path)
    except FileNotFoundError:
        return None
    require_writable(path)
    return path.stat()


def _inherit(path: Path, old: os.stat_result) -> None:
    # Only root may give a file away, and FAT has neither owners nor modes.
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(path, old.st_uid, old.st_gid)
    if path.stat().st_mode != old.st_mode:
        path.chmod(stat.S_IMODE(old.st_mode))
