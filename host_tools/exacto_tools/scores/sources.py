"""Takes a reading from a device through its port, or from the simulator."""

from contextlib import ExitStack
from pathlib import Path

from exacto import VERSION
from exacto.storage.opening import open_saves
from exacto.storage.saves import Saves
from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.connection import queries
from exacto_tools.connection.console import Console
from exacto_tools.connection.saves import saves_on
from exacto_tools.disk.files import read_start
from exacto_tools.payload import DEVICE_FILE, settings
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.scores import opening
from exacto_tools.scores.reading import MOST_MODEL_LETTERS, Reading, damage_in
from exacto_tools.terminal.errors import UserError


class NotOurs(UserError):
    """Some other CircuitPython device is plugged in, such as a keyboard."""


def of_device(port: str, seconds: float, consoles: ExitStack) -> Reading:
    """The game stays stopped until `consoles` closes, so nobody scores between read and reset."""
    console = consoles.enter_context(Console(port, seconds))
    identity = queries.identify(console)
    if identity.chip is None:
        raise NotOurs(f"The {identity.board_id} on {port} is not a device that Exacto knows.")
    saves = saves_on(console, identity.chip, identity.uid)
    version = queries.installed_version(console)
    if not (version or saves.was_found or saves.journal.newer):
        raise NotOurs(f"The {identity.board_id} on {port} has neither the game nor its scores.")
    model = queries.start_of_file(console, DEVICE_FILE, MOST_MODEL_LETTERS)
    notes = _checked_notes(saves, port)
    opening.refuse_if_outdated(version, port)
    if identity.safe_mode != "NONE":
        notes.append(f"in safe mode ({identity.safe_mode})")
    if not version:
        notes.append("the game does not load: flash it again")
    return Reading(
        place=port,
        model=model.decode(errors="replace").strip() or identity.board_id,
        uid=identity.uid,
        version=version,
        settings=settings.in_force(
            queries.start_of_file(console, SETTINGS, MAX_BYTES + 1), saves.settings
        ),
        saves=saves,
        notes=notes,
    )


def of_simulator(state: Path) -> Reading:
    storage, file = opening.simulator_storage(state), state / SETTINGS
    saves = open_saves(storage)
    return Reading(
        place=str(state),
        model="simulator",
        uid=storage.uid.hex().upper(),
        version=VERSION,
        settings=settings.in_force(
            read_start(file, MAX_BYTES + 1) if file.exists() else b"", saves.settings
        ),
        saves=saves,
        notes=_checked_notes(saves, str(state)),
    )


def _checked_notes(saves: Saves, place: str) -> list[str]:
    opening.refuse_if_newer(saves, f"The scores on {place}")
    return damage_in(saves)
