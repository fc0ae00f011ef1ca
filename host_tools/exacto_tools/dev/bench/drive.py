"""A temporary drive with the game on it, for the emulated Pico."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from exacto_tools.devices import catalogue
from exacto_tools.payload import assembly
from exacto_tools.payload.settings import SETTINGS

DEVICES = ("pico-lcd13", "pico-display2")
SIX_PLAYERS = "EXACTO_SEED = 1\nEXACTO_PLAYERS = 6\nEXACTO_FIRST_TO = 1\n"


@contextmanager
def flashed(
    device: str, settings: str = SIX_PLAYERS, callers: dict[str, bytes] | None = None
) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        assembly.write_tree(Path(folder), catalogue.device(device), callers=callers)
        (Path(folder) / SETTINGS).write_text(settings, encoding="utf-8")
        yield Path(folder)
