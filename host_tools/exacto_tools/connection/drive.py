"""A mounted drive. Each change is flushed before the next begins, so their order holds."""

import contextlib
import ctypes
import os
import shutil
import stat
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Space:
    cluster_bytes: int
    free_clusters: int


class Drive:
    """Paths are relative to the root, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def __str__(self) -> str:
        return str(self.root)

    def is_mounted(self) -> bool:
        """False for a plain folder, such as a copy of a drive."""
        return os.path.ismount(self.root.resolve())

    def is_writable(self) -> bool:
        return os.access(self.root, os.W_OK) and bool(self.root.stat().st_mode & stat.S_IWUSR)

    def space(self) -> Space:
        if sys.platform == "win32":
            numbers = [ctypes.c_ulong() for _ in range(4)]
            volume = self.root.resolve().anchor
            if not ctypes.windll.kernel32.GetDiskFreeSpaceW(volume, *map(ctypes.byref, numbers)):
                raise ctypes.WinError()
            cluster = numbers[0].value * numbers[1].value  # sectors a cluster, bytes a sector
        else:
            cluster = os.statvfs(self.root).f_frsize
        return Space(cluster, shutil.disk_usage(self.root).free // cluster)

    def listing(self) -> dict[str, int | None]:
        """The size of every file, and None for every folder."""
        sizes: dict[str, int | None] = {}
        for folder, folders, files in os.walk(self.root):
            start = "".join(f"{part}/" for part in Path(folder).relative_to(self.root).parts)
            sizes |= {start + name: None for name in folders}
            sizes |= {start + name: os.lstat(os.path.join(folder, name)).st_size for name in files}
        return sizes

    def read(self, path: str) -> bytes:
        return (self.root / path).read_bytes()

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

    def _settle(self, path: str) -> None:
        """Flush the folder that lists `path`."""
        changed = self.root / path
        if sys.platform == "darwin":  # it gives each new file a 4 KB twin for its attributes
            changed.with_name(f"._{changed.name}").unlink(missing_ok=True)
        # Windows cannot open a folder, and by default does not cache writes to removable drives.
        with contextlib.suppress(OSError):
            folder = os.open(changed.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


class Contents:
    """What a drive holds at one moment. Like FAT, it ignores letter case."""

    def __init__(self, drive: Drive) -> None:
        self.sizes = dict(sorted(drive.listing().items()))
        self._drive = drive
        self._spellings = {path.lower(): path for path in self.sizes}
        self._read: dict[str, bytes] = {}

    def find(self, path: str) -> str | None:
        """The path as the drive spells it, if it is there."""
        return self._spellings.get(path.lower())

    def read(self, path: str) -> bytes | None:
        """None for a folder or a missing file."""
        found = self.find(path)
        if found is None or self.sizes[found] is None:
            return None
        if found not in self._read:
            self._read[found] = self._drive.read(found)
        return self._read[found]
