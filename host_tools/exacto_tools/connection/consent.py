"""Which USB serial adapters may be opened, when the user has named none.

An adapter does not say what is behind it, and merely opening its port restarts many a 3D printer
and makes many a radio transmit. So only a person can decide.
"""

import sys

from exacto_tools.connection.ports import adapters
from exacto_tools.terminal.make import with_make


def adapters_allowed() -> list[str]:
    """Asks about each adapter on stderr, since stdout may be a backup. A script gets none."""
    if not (sys.stdin and sys.stdin.isatty()):
        return []
    return [port for port, kind in adapters().items() if _is_ours(port, kind)]


def about_the_rest(allowed: list[str]) -> str:
    """A sentence for each adapter that was left alone."""
    return " ".join(
        f"{port} is {kind}. It may be a device with no drive, or something else, so it was not "
        f"opened. If it is your device, give --port {port}{with_make(f'PORT={port}')}."
        for port, kind in adapters().items()
        if port not in allowed
    )


def _is_ours(port: str, kind: str) -> bool:
    print(
        f"{port} is {kind}. It may be a device with no drive, or something else, such as a 3D "
        "printer, which opening the port would restart.\nIs it a device for Exacto? [y/N] ",
        end="",
        file=sys.stderr,
    )
    return sys.stdin.readline().strip().lower() in ("y", "yes")
