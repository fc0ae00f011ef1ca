"""Write a file whole or not at all."""

import os
from pathlib import Path

from exacto_tools.errors import UserError


def require_writable(path: Path) -> None:
    """Fail now, and not after a minute's work."""
    folder = Path(os.path.realpath(path)).parent
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a file. Give --out the name of a file.")
    if not folder.is_dir():
        raise UserError(f"The folder {folder} does not exist. Make it, or change --out.")
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise UserError(f"{path} cannot be written. Check its permissions, or change --out.")


def replace_file(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".exacto-{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror}. Free some space, or change --out."
        ) from None
    finally:
        partial.unlink(missing_ok=True)
