"""The questions we put to a stopped device. Each is a small CircuitPython program."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from exacto.devices import SAVE_FILE, chips
from exacto.devices.chips import Chip
from exacto.devices.description import DESCRIPTION_FILE
from exacto_tools.connection import checksum
from exacto_tools.connection.advice import KIOSK_HINT
from exacto_tools.connection.boot_out import as_we_spell
from exacto_tools.connection.checksum import Checksum
from exacto_tools.connection.console import Console
from exacto_tools.connection.ports import INSTALL_CIRCUITPYTHON
from exacto_tools.devices import catalogue
from exacto_tools.payload import DEVICE_FILE
from exacto_tools.terminal.errors import UserError

FILES_A_QUESTION = 12  # keeps each answer well inside the time limit
BYTES_A_QUESTION = 1024  # likewise

# A file on the drive can hide binascii, but not while sys.path is empty. Later programs, those
# for nvm too, use the name that this leaves behind.
GREETING = """
import sys
search_path = sys.path[:]
sys.path.clear()
try:
    import binascii
finally:
    sys.path.extend(search_path)
print(repr(sys.implementation.name))
"""

IDENTIFY = """
import board, microcontroller, supervisor
print(repr((
    board.board_id,
    binascii.hexlify(microcontroller.cpu.uid).decode().upper(),
    str(supervisor.runtime.safe_mode_reason).split(".")[-1],
    supervisor.get_previous_traceback() or "",
)))
"""

PLATFORM_IF_DESCRIBED = f"""
try:
    open("/{DESCRIPTION_FILE}", "rb").close()
    print(repr(sys.platform))
except OSError:
    print(None)
"""

RELEASE_AND_MACHINE = """
import os
print(repr((os.uname().version, os.uname().machine)))
"""

# With the game installed, only a kiosk's boot.py turns the USB console off.
LOCKED_KIOSK = f"""
try:
    import usb_cdc
    open("/{DEVICE_FILE}", "rb").close()
    print(usb_cdc.console is None)
except (ImportError, OSError):
    print(False)
"""

VERSION_AND_MEMORY = """
import gc, exacto
gc.collect()
print(repr((exacto.VERSION, gc.mem_free())))
"""

VERSION_IF_ANY = """
try:
    import exacto
    print(repr(str(exacto.VERSION)))
except Exception:
    print(repr(""))
"""

PIECE = """
def piece(path, at, count):
    try:
        with open("/" + path, "rb") as file:
            file.seek(at)
            return binascii.b2a_base64(file.read(count))
    except OSError:
        return b""
"""

SIZE = """
def size(path):
    try:
        with open("/" + path, "rb") as file:
            return file.seek(0, 2)
    except OSError:
        return 0
"""

# See devices/drive_access.py in the firmware. The second file fits in one cluster.
IN_PIECES = f"""
import gc
def heap_to_open(path):
    gc.collect()
    before = gc.mem_alloc()
    with open(path, "rb"):
        return gc.mem_alloc() - before
try:
    print(heap_to_open("/{SAVE_FILE}") > heap_to_open("/{DEVICE_FILE}"))
except OSError:
    print(False)
"""

LACKING = """
def lacks(module):
    try:
        __import__(module)
    except ImportError:
        return True
    return False
"""

START_HARDWARE = """
try:
    from exacto import devices
    devices.installed().create().start_extras()
    print(repr(""))
except Exception as error:
    print(repr(str(error) or type(error).__name__))
"""


@dataclass(frozen=True)
class Identity:
    board_id: str
    uid: str
    safe_mode: str  # the reason, or "NONE"
    traceback: str  # how the program last ended, which may be our own Ctrl-C
    chip: Chip | None  # None for a device that we do not know, unless its drive describes it

    @property
    def label(self) -> str:
        return f"{self.board_id}-{self.uid}"


def identify(console: Console) -> Identity:
    """The first question, which also prepares the device for the others."""
    if (python := console.ask(GREETING)) != "circuitpython":
        name = "MicroPython" if python == "micropython" else python
        raise UserError(f"The device on {console.port} runs {name}. {INSTALL_CIRCUITPYTHON}")
    if console.ask(LOCKED_KIOSK):  # some devices have a second console, on a UART
        raise UserError(f"The device on {console.port} has closed its USB. {KIOSK_HINT}")
    board_id, uid, safe_mode, traceback = console.ask(IDENTIFY)
    board_id = as_we_spell(board_id)
    chip = catalogue.chip_on(board_id)
    if chip is None and (platform := console.ask(PLATFORM_IF_DESCRIBED)):
        chip = chips.running(platform)
    return Identity(board_id, uid, safe_mode, traceback, chip)


def version_and_chip(console: Console) -> tuple[str, str]:
    """CircuitPython's version and the chip's name, as boot_out.txt would give them."""
    release, machine = console.ask(RELEASE_AND_MACHINE)
    return release.split()[0], machine.rpartition(" with ")[2]


def checksums(console: Console, paths: Sequence[str]) -> list[Checksum | None]:
    """None for a file that the device cannot read."""
    console.define(checksum.ON_THE_DEVICE)
    seen = []
    for start in range(0, len(paths), FILES_A_QUESTION):
        batch = paths[start : start + FILES_A_QUESTION]
        seen += console.ask(f"print([checksum(path) for path in {batch!a}])")
    return [Checksum(*sums) if sums else None for sums in seen]


def differing_files(console: Console, expected: Mapping[str, Checksum | None]) -> list[str]:
    """The device reads the files itself, so the computer's cache cannot hide a bad copy.

    A checksum of None stands for a file that must not be there.
    """
    seen = zip(expected, checksums(console, list(expected)), strict=True)
    return [path for path, sums in seen if sums != expected[path]]


def version_and_memory(console: Console) -> tuple[str, int]:
    """The game's version as the device imports it, and the bytes of heap free before it starts."""
    version, free = console.ask(VERSION_AND_MEMORY)
    return version, free


def installed_version(console: Console) -> str:
    """Empty if the game is not there, or does not load."""
    return console.ask(VERSION_IF_ANY)


def start_of_file(console: Console, path: str, count: int) -> bytes:
    """Through the port, since the drive may not be mounted. Empty if there is no such file."""
    console.define(PIECE)
    data = b""
    while wanted := min(count - len(data), BYTES_A_QUESTION):
        piece = b64decode(console.ask(f"print(repr(piece({path!a}, {len(data)}, {wanted})))"))
        data += piece
        if len(piece) < wanted:
            break
    return data


def pieces_of_file(console: Console, path: str, starts: Sequence[int], count: int) -> list[bytes]:
    """`count` bytes from each start, in one answer."""
    console.define(PIECE)
    pieces = console.ask(f"print([piece({path!r}, at, {count}) for at in {list(starts)!r}])")
    return [b64decode(piece) for piece in pieces]


def size_of_file(console: Console, path: str) -> int:
    """0 if there is no such file."""
    console.define(SIZE)
    return console.ask(f"print(size({path!r}))")


def is_save_file_in_pieces(console: Console) -> bool:
    return console.ask(IN_PIECES)


def lacking_modules(console: Console, modules: Sequence[str]) -> list[str]:
    console.define(LACKING)
    return console.ask(f"print([module for module in {list(modules)!r} if lacks(module)])")


def fault_in_setting_up(console: Console) -> str:
    """The device starts its display, buttons and buzzer as the game would. Empty if all is well."""
    return console.ask(START_HARDWARE)
