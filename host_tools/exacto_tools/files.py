import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Whatever interrupts it, `path` holds its old content or all of `data`."""
    partial = path.with_name(f".exacto-{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
