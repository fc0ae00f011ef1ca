"""The single changes that a flash is made of. The cable may be pulled after any of them."""

from dataclasses import dataclass

from exacto_tools.connection import checksum
from exacto_tools.connection.drive import Drive
from exacto_tools.terminal.errors import UserError

STEP_BYTES = 512  # what any step counts for, beside the bytes that it writes


@dataclass(frozen=True)
class Write:
    path: str
    content: bytes

    def apply(self, drive: Drive) -> None:
        drive.write(self.path, self.content)
        if drive.checksums([self.path]).get(self.path) != checksum.of(self.content):
            raise UserError(
                f"{self.path} on {drive} reads back differently from what was written. Plug the "
                "device in again, with another cable if you have one, and flash again."
            )


@dataclass(frozen=True)
class MakeFolder:
    path: str

    def apply(self, drive: Drive) -> None:
        drive.make_folder(self.path)


@dataclass(frozen=True)
class Rename:
    source: str
    path: str

    def apply(self, drive: Drive) -> None:
        drive.rename(self.source, self.path)


@dataclass(frozen=True)
class Remove:
    path: str

    def apply(self, drive: Drive) -> None:
        drive.remove(self.path)


Step = Write | MakeFolder | Rename | Remove


def weight(step: Step) -> int:
    """The step's share of the work, for showing progress."""
    return STEP_BYTES + (len(step.content) if isinstance(step, Write) else 0)
