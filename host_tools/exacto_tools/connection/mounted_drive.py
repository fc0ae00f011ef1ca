"""A drive that the computer has mounted."""

import errno
import os
import shutil
import stat
import sys
from pathlib import Path

from exacto_tools.connection import volumes
from exacto_tools.connection.advice import about_drive
from exacto_tools.connection.drive import MAX_BYTES, Drive, Space
from exacto_tools.disk import files


class MountedDrive(Drive):
    OPTION = "drive"
    TO_MAKE_ROOM = "off the drive, and empty its trash."
    TO_RESTART = "Eject the drive, then reset the device or switch it off and on."
    TO_RECONNECT = "Eject the drive, plug the device in again"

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
        sizes: dict[str, int | None] = {}
        for folder, folders, names in os.walk(self.root, onerror=self._raise_unless_private):
            start = "".join(f"{part}/" for part in Path(folder).relative_to(self.root).parts)
            sizes |= {start + name: None for name in folders}
            sizes |= {start + name: os.lstat(os.path.join(folder, name)).st_size for name in names}
        return sizes

    def read(self, path: str) -> bytes:
        try:
            return files.read_whole(self.root / path, MAX_BYTES)
        except OSError as error:
            error.filename = error.filename or path  # an error in mid-read names no file
            raise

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
        if (self.root / path).is_dir():
            shutil.rmtree(self.root / path)
        else:
            (self.root / path).unlink(missing_ok=True)
        self._settle(path)

    def flush(self) -> bool:
        return volumes.flush(self.root)

    def explain(self, error: OSError) -> str:
        return about_drive(self.root, error)

    def _raise_unless_private(self, error: OSError) -> None:
        """macOS and Windows keep folders of their own on a drive, which nobody else may list."""
        path = os.path.relpath(error.filename or self.root, self.root)
        is_private = path != "." and path.startswith((".", "System Volume Information"))
        if not (is_private and isinstance(error, PermissionError)):
            raise error

    def _settle(self, path: str) -> None:
        """Flush the folder that lists `path`."""
        changed = self.root / path
        if sys.platform == "darwin":  # macOS gives each new file a 4 KB sidecar for its attributes
            changed.with_name(f"._{changed.name}").unlink(missing_ok=True)
        files.flush_folder(changed.parent)  # on Windows, `volumes.flush` does so at the end
