"""The backups that are made unasked, before a flash and before anything is replaced."""

import os
from datetime import datetime
from pathlib import Path

import platformdirs

from exacto_tools.backups.backup import Backup, to_json
from exacto_tools.disk.files import write_whole
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import path_option


def folder() -> Path:
    if named := os.environ.get("EXACTO_BACKUPS", "").strip():
        return path_option(named)
    return platformdirs.user_data_path("exacto", False) / "backups"


def keep(backup: Backup, label: str) -> Path | None:
    """Return the new file, or None if there was nothing to keep."""
    if backup.is_empty():
        return None
    path = folder() / f"{label}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, to_json(backup).encode())
    except OSError as error:
        raise UserError(
            f"The scores cannot be backed up in {path.parent} ({error.strerror}). "
            "Set EXACTO_BACKUPS to a folder with room that you can write to."
        ) from None
    return path
