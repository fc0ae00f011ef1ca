"""A device's or the simulator's nvm, opened with the firmware's own `Saves`."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exacto.saves import Saves
from exacto_tools import catalogue
from exacto_tools.errors import UserError
from exacto_tools.flash import find, queries
from exacto_tools.flash.console import Console
from exacto_tools.simulator.nvm import SIZES, Nvm

READ_BYTES = 1024  # keeps each answer well inside the time limit


class DeviceNvm:
    """`microcontroller.nvm` over the console. A write stays one write, as the journal needs."""

    def __init__(self, console: Console) -> None:
        self._console = console
        size = console.ask("import binascii\nfrom microcontroller import nvm\nprint(len(nvm))")
        self._data = self._read(0, size)

    def __len__(self) -> int:
        return len(self._data)

    def __getitem__(self, where: int | slice) -> int | bytearray:
        return self._data[where]

    def __setitem__(self, where: slice, values: bytes) -> None:
        start, end, _ = where.indices(len(self._data))
        self._console.ask(f"nvm[{start}:{end}] = binascii.a2b_base64({b64encode(values)!r})")
        if self._read(start, end) != values:
            raise UserError("The device did not keep what was written. Reset it and try again.")
        self._data[where] = values

    def _read(self, start: int, end: int) -> bytearray:
        data = bytearray()
        for at in range(start, end, READ_BYTES):
            stop = min(at + READ_BYTES, end)
            # Most of it is blank, and the device's screen would scroll through all that we print.
            block = f'bytes(nvm[{at}:{stop}]).rstrip(b"\\xff")'
            text = self._console.ask(f"print(repr(binascii.b2a_base64({block})))")
            data += b64decode(text).ljust(stop - at, b"\xff")
        return data


def open_saves(nvm: DeviceNvm | Nvm, chip: str) -> Saves:
    return Saves(nvm, appends=chip == "rp2")


@contextmanager
def saves_at(state: Path | None, port: str | None, seconds: float) -> Iterator[tuple[Saves, str]]:
    """The saves, and a label for their home. A device's game is stopped meanwhile."""
    if state:
        yield _readable(_of_simulator(state)), "simulator"
        return
    with Console(port or _only_port(), seconds) as console:
        identity = queries.identify(console)
        devices = catalogue.devices().values()
        chip = next((one.chip for one in devices if identity.board_id in one.board_ids), None)
        if chip is None:
            raise UserError(
                f"The device on {console.port} is a {identity.board_id}, which Exacto does not "
                "support. Name the right one with --port."
            )
        yield _readable(open_saves(DeviceNvm(console), chip)), identity.label


def _of_simulator(state: Path) -> Saves:
    if not state.is_dir():
        raise UserError(f"{state} is not a folder. Give the one that `exacto play --state` uses.")
    path = state / "nvm.bin"
    chip = "samd51" if path.exists() and path.stat().st_size > SIZES["rp2"] else "rp2"
    return open_saves(Nvm(chip, path), chip)


def _readable(saves: Saves) -> Saves:
    if saves.journal.newer:
        raise UserError("These scores were saved by a newer Exacto. Update this tool.")
    return saves


def _only_port() -> str:
    ports = list(find.console_ports())
    if not ports:
        raise UserError(
            "No CircuitPython device found. Plug it in with a cable that carries data, name its "
            f"port with --port, or use --state DIR for the simulator. {find.KIOSK_HINT}"
        )
    if len(ports) > 1:
        raise UserError(f"Several devices are plugged in. Choose with --port: {', '.join(ports)}.")
    return ports[0]
