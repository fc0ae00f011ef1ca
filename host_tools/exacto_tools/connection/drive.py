"""A mounted drive. Each change is flushed before the next begins, so their order holds."""

import errno
import os
import shutil
import stat
import sys
from pathlib import Path

from exacto_tools.connection import volumes
from exacto_tools.connection.volumes import Space
from exacto_tools.disk import files
from exacto_tools.disk.files import UnfitFile

MAX_BYTES = 1024 * 1024  # many times the size of any file of ours, so a bigger one is not read


class Drive:
    """Paths are relative to the root, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def __str__(self) -> str:
        return str(self.root)

    def is_mounted(self) -> bool:
        """False for a plain folder, such as a copy of a drive."""
        return volumes.is_mounted(self.root)

    def require_writable(self) -> None:
        if volumes.is_read_only(self.root) or not self.root.stat().st_mode & stat.S_IWUSR:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        files.require_writable(self.root)

    def space(self) -> Space:
        return volumes.space(self.root)

    def listing(self) -> dict[str, int | None]:
        """The size of every file, and None for every folder."""
        sizes: dict[str, int | None] = {}
        for folder, folders, names in os.walk(self.root, onerror=self._raise_unless_private):
            start = "".join(f"{part}/" for part in Path(folder).relative_to(self.root).parts)
            sizes |= {start + name: None for name in folders}
            sizes |= {start + name: os.lstat(os.path.join(folder, name)).st_size for name in names}
        return sizes

    def read(self, path: str) -> bytes:
        return files.read_whole(self.root / path, MAX_BYTES)

    def write(self, path: str, content: bytes) -> None:
        with open(self.root / path, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":  # make the read-back come from the device
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        self._settle(path)

    def make_folder(self, path: str) -> None:
        (self.root / path).mkdir()
        self._settle(path)

    def rename(self, source: str, target: str) -> None:
        os.replace(self.root / source, self.root / target)
        self._settle(target)
        self._settle(source)

    def remove(self, path: str) -> None:
        """A file, or a folder with all that is in it."""
        if (self.root / path).is_dir():
            shutil.rmtree(self.root / path)
        else:
            (self.root / path).unlink(missing_ok=True)
        self._settle(path)

    def _raise_unless_private(self, error: OSError) -> None:
        """macOS and Windows keep folders of their own on a drive, which nobody else may list."""
        path = os.path.relpath(error.filename or self.root, self.root)
        is_private = path != "." and path.startswith((".", "System Volume Information"))
        if not (is_private and isinstance(error, PermissionError)):
            raise error

    def _settle(self, path: str) -> None:
        """Flush the folder that lists `path`."""
        changed = self.root / path
        if sys.platform == "darwin":  # it gives each new file a 4 KB twin for its attributes
            changed.with_name(f"._{changed.name}").unlink(missing_ok=True)
        files.flush_folder(changed.parent)  # on Windows, `volumes.flush` does so at the end


class Contents:
    """What a drive holds at one moment. Like FAT, it ignores letter case."""

    def __init__(self, drive: Drive) -> None:
        self.sizes = dict(sorted(drive.listing().items()))
        self._drive = drive
        self._spellings = {path.lower(): path for path in self.sizes}
        self._read: dict[str, bytes] = {}

    def find(self, path: str) -> str | None:
        """The path as the drive spells it, if it is there."""
        return path if path in self.sizes else self._spellings.get(path.lower())

    def read(self, path: str, max_bytes: int = MAX_BYTES) -> bytes | None:
        """None for whatever `require` refuses."""
        try:
            return self.require(path, max_bytes)
        except UnfitFile:
            return None

    def require(self, path: str, max_bytes: int = MAX_BYTES) -> bytes:
        found = self.find(path)
        if found is None:
            raise UnfitFile(path, "is missing")
        size = self.sizes[found]
        if size is None:
            raise UnfitFile(path, "is a folder, not a file")
        files.require_size(path, size, max_bytes)
        if found not in self._read:
            try:
                self._read[found] = self._drive.read(found)
            except OSError as error:
                error.filename = error.filename or found  # an error in mid-read names no file
                raise
        return self._read[found]
