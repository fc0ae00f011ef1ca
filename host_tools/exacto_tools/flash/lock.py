"""One flash at a time for each drive."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.disk import locks


@contextmanager
def only_flash_of(drive: MountedDrive) -> Iterator[None]:
    """A second flash does not wait, since the first ends by resetting the device."""
    root = drive.root.stat()  # the same, by whatever path the drive was named
    path = Path(tempfile.gettempdir(), f"exacto-{root.st_dev}-{root.st_ino}.lock")
    busy = f"Another flash is changing {drive}. Wait until it ends, and flash again."
    with locks.take(path, busy):
        yield
