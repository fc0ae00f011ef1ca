"""The file that `--out` names."""

import os
from pathlib import Path

from exacto_tools.errors import UserError
from exacto_tools.files import write_whole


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
    try:
        write_whole(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror}. Free some space, or change --out."
        ) from None
