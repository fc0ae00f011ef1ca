"""Packages that are installed into the user's cache on first use."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs


def folder_for(name: str, pins: Path, install: Callable[[Path], Path]) -> Path:
    """`pins` lists the packages. `install` gets a scratch folder, and returns what it filled."""
    checksum = hashlib.sha256(pins.read_bytes()).hexdigest()[:12]
    folder = platformdirs.user_cache_path("exacto", False) / f"{name}-{checksum}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Installed aside and renamed, so an interrupted or simultaneous run never sees half of it.
    with TemporaryDirectory(dir=folder.parent) as scratch:
        filled = install(Path(scratch))
        try:
            filled.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder
