"""One device that a command works on: its drive, and the serial port that goes with it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass

from exacto_tools.connection import boot_out, queries
from exacto_tools.connection.boot_out import BootOut, KnownDrive
from exacto_tools.connection.console import Console, PortError, Silence
from exacto_tools.connection.ports import adapters, is_among
from exacto_tools.connection.serial_drive import SerialDrive
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make


@dataclass(frozen=True)
class Target(KnownDrive):
    port: str | None
    console: Console | None = None  # stays open, if the drive is reached through the port

    def __str__(self) -> str:
        port = f", port {self.port}" if self.port else ""
        way = ", through its port alone" if self.console else port
        return f"{self.drive}: {self.boot.board_id}, CircuitPython {self.boot.version}{way}"

    def stopped(self, seconds: float) -> AbstractContextManager[Console]:
        """For a target that has a port."""
        assert self.port
        return nullcontext(self.console) if self.console else Console(self.port, seconds)

    def identify(self, console: Console) -> queries.Identity:
        """Refuse a port that leads to another device than the drive's."""
        identity, boot = queries.identify(console), self.boot
        if identity.board_id != boot.board_id or boot.uid not in ("", identity.uid):
            raise UserError(
                f"The port {console.port} ({identity.board_id}, UID {identity.uid}) is not the "
                f"device whose drive is {self.drive} ({boot.board_id}, UID "
                f"{boot.uid or 'unknown'}). Leave --port out to have the right one found."
            )
        return identity


Place = Target | str  # a mounted drive, or a port that has none and is not open yet


def name_of(place: Place) -> str:
    return place if isinstance(place, str) else str(place.drive)


@contextmanager
def reach(place: Place, seconds: float) -> Iterator[Target]:
    """The program of a device with no mounted drive is stopped meanwhile."""
    if isinstance(place, Target):
        yield place
        return
    with ExitStack() as stack:
        try:
            console = stack.enter_context(Console(place, seconds))
        except PortError as error:
            raise PortError(f"{error} {_what_else(place, error)}".rstrip()) from None
        identity = queries.identify(console)
        drive = SerialDrive(console)
        written = drive.read_start(boot_out.NAME, boot_out.READ_BYTES).decode(errors="replace")
        version, chip_name = queries.version_and_chip(console)
        fault = boot_out.error_in(written)
        boot = BootOut(version, identity.board_id, identity.uid, fault, chip_name)
        yield Target(drive, boot, place, console)


def _what_else(port: str, error: PortError) -> str:
    if not is_among(port, adapters()):
        return f"If the device has a drive, mount it, or name it with --drive{with_make('DRIVE=')}."
    if not isinstance(error, Silence):
        return ""
    return (
        f"A new device needs CircuitPython first, from {boot_out.download_page('')}. With it, an "
        "ESP32-S2 or S3 shows a drive at its own USB socket, once you press reset."
    )
