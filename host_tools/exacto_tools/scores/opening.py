"""A device's or the simulator's saves, opened with the firmware's own `Saves`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exacto.devices.chips import CHIPS
from exacto.storage.opening import open_saves
from exacto.storage.saves import Saves
from exacto_tools.backups.backup import warn_of_damage
from exacto_tools.connection import find, queries
from exacto_tools.connection.advice import KIOSK_HINT
from exacto_tools.connection.console import Console
from exacto_tools.connection.saves import saves_on
from exacto_tools.scores.reading import is_before_ids
from exacto_tools.simulator.storage import NVM_FILE, SimulatedStorage
from exacto_tools.terminal.errors import UserError


@contextmanager
def saves_at(
    state: Path | None, port: str | None, seconds: float, to_change: bool
) -> Iterator[tuple[Saves, str]]:
    """The saves, and a label that says whose they are. A device's game is stopped meanwhile."""
    if state:
        yield _readable(open_saves(simulator_storage(state))), "simulator"
        return
    with Console(port or _only_port(), seconds) as console:
        identity = queries.identify(console)
        chip = identity.chip
        if chip is None:
            raise UserError(
                f"The device on {console.port} is a {identity.board_id}, which Exacto does not "
                "support without a description. Name the right one with --port."
            )
        if to_change:
            refuse_if_outdated(queries.installed_version(console), console.port)
        yield _readable(saves_on(console, chip, identity.uid)), identity.label


def simulator_storage(state: Path) -> SimulatedStorage:
    if not state.is_dir():
        raise UserError(f"{state} is not a folder. Give the one that `exacto play --state` uses.")
    path = state / NVM_FILE
    size = path.stat().st_size if path.exists() else 0
    # The image does not name its chip, but its size tells. Nvm refuses one that fits no chip.
    by_size = sorted(CHIPS, key=lambda chip: chip.nvm_bytes)
    chip = next((chip for chip in by_size if size <= chip.nvm_bytes), by_size[-1])
    return SimulatedStorage(chip, state)


def refuse_if_newer(saves: Saves, which: str) -> None:
    if saves.journal.newer:
        raise UserError(f"{which} were saved by a newer Exacto. Update this tool.")


def refuse_if_outdated(version: str, port: str) -> None:
    """Call this before a write: an old game cannot read the saves that we would leave."""
    if version and is_before_ids(version):
        raise UserError(
            f"The device on {port} has Exacto {version}, which gives its runs no ids. Run "
            "`exacto flash`, which keeps its scores, and try again."
        )


def _readable(saves: Saves) -> Saves:
    refuse_if_newer(saves, "These scores")
    warn_of_damage(saves)
    return saves


def ports_found(every: bool) -> list[str]:
    ports = find.ports_to_open(every)
    if not ports:
        plug_in = (
            "Plug it in with a cable that carries data, name its port with --port, or use "
            f"--state DIR for the simulator. {KIOSK_HINT}"
        )
        raise UserError(f"No CircuitPython device found. {find.advice_on_ports(plug_in)}")
    return ports


def _only_port() -> str:
    ports = ports_found(every=False)
    if len(ports) > 1:
        raise UserError(f"Several devices are plugged in. Choose with --port: {', '.join(ports)}.")
    return ports[0]
