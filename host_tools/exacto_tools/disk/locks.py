"""Keeping two commands from changing one thing at once."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from exacto_tools.disk import causes
from exacto_tools.terminal.errors import UserError


def take(path: Path, if_taken: str) -> AbstractContextManager:
    """Refuse at once if the lock is taken. The system frees the lock if we are killed."""
    try:
        return FileLock(path, mode=0o666).acquire(timeout=0)
    except Timeout:
        raise UserError(if_taken) from None
    except OSError as error:  # a fault of the computer's, which must not pass for a drive's
        raise UserError(causes.explain(error)) from None
