"""The questions we put to a stopped device. Each is a small CircuitPython program."""

from dataclasses import dataclass

from exacto_tools.connection.console import Console
from exacto_tools.connection.find import Target
from exacto_tools.errors import UserError

FILES_A_QUESTION = 12  # keeps each answer well inside the time limit

IDENTIFY = """
import binascii, board, microcontroller, supervisor
print(repr((
    board.board_id,
    binascii.hexlify(microcontroller.cpu.uid).decode().upper(),
    str(supervisor.runtime.safe_mode_reason).split(".")[-1],
    supervisor.get_previous_traceback() or "",
)))
"""

CHECKSUM = """
import binascii
def checksum(path):
    try:
        with open("/" + path, "rb") as file:
            crc = 0
            while block := file.read(1024):
                crc = binascii.crc32(block, crc)
            return crc
    except OSError:
        return None
"""

VERSION_AND_MEMORY = """
import gc, exacto
gc.collect()
print(repr((exacto.VERSION, gc.mem_free())))
"""


@dataclass(frozen=True)
class Identity:
    board_id: str
    uid: str
    safe_mode: str  # the reason, or "NONE"
    traceback: str  # how the program last ended, which may be our own Ctrl-C

    @property
    def label(self) -> str:
        return f"{self.board_id}-{self.uid}"


def identify(console: Console) -> Identity:
    return Identity(*console.ask(IDENTIFY))


def identify_as(console: Console, target: Target) -> Identity:
    """Refuse a port that leads to another device than the drive's."""
    identity = identify(console)
    if identity.board_id != target.boot.board_id or target.boot.uid not in ("", identity.uid):
        raise UserError(
            f"The port {console.port} ({identity.board_id}, UID {identity.uid}) is not the "
            f"device whose drive is {target.drive} ({target.boot.board_id}, UID "
            f"{target.boot.uid or 'unknown'}). Leave --port out to have the right one found."
        )
    return identity


def differing_files(console: Console, checksums: dict[str, int]) -> list[str]:
    """The device reads the files itself, so the computer's cache cannot hide a bad copy."""
    console.ask(CHECKSUM)
    paths = list(checksums)
    seen = []
    for start in range(0, len(paths), FILES_A_QUESTION):
        batch = paths[start : start + FILES_A_QUESTION]
        seen += console.ask(f"print([checksum(path) for path in {batch!r}])")
    return [path for path, crc in zip(paths, seen, strict=True) if crc != checksums[path]]


def version_and_memory(console: Console) -> tuple[str, int]:
    """The game's version as the device imports it, and the bytes of heap free before it starts."""
    version, free = console.ask(VERSION_AND_MEMORY)
    return version, free
