"""A drive that no computer can mount. The device reads and writes it, as its console is told."""

import errno
import os
import posixpath
import zlib
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from exacto_tools.connection import checksum, queries
from exacto_tools.connection.advice import CURE_FOR_DAMAGE
from exacto_tools.connection.checksum import Checksum
from exacto_tools.connection.console import Console
from exacto_tools.connection.drive import MAX_BYTES, Drive, Space
from exacto_tools.disk.causes import Cause, cause_of
from exacto_tools.terminal.make import with_make

BYTES_A_WRITE = 4096  # a block of flash; the device needs about four times that in heap
NAMES_A_QUESTION = 40  # keeps each answer well inside the time limit

# CircuitPython has no os.ilistdir, so mpremote's own commands for files do not work on it.
# A card that is mounted on a folder is no part of the drive.
READING = """
import os, storage
def attempt(action, *arguments):
    try:
        print((0, action(*arguments)))
    except OSError as error:
        print((error.errno, None))
def entries(folder, start, stop):
    try:
        if folder != "/" and storage.getmount(folder):
            return []
    except OSError:
        pass
    found = []
    for name in os.listdir(folder)[start:stop]:
        status = os.stat(folder.rstrip("/") + "/" + name)
        found.append((name.encode(), None if status[0] & 0x4000 else status[6]))
    return found
"""

# A file stays open between its blocks, since each closing rewrites the drive's tables.
# The status bar would speak up in the middle of a block, whenever Wi-Fi comes or goes.
WRITING = """
import supervisor, zlib
supervisor.status_bar.console = False
def put(path, block, is_last):
    global being_written
    if path:
        being_written = open(path, "wb")
    being_written.write(zlib.decompress(binascii.a2b_base64(block)))
    if is_last:
        being_written.close()
"""


class SerialDrive(Drive):
    """For a console that has answered `queries.identify`. If it falls silent, PortError."""

    OPTION = "port"
    TO_MAKE_ROOM = "off the device, with an editor such as Thonny."
    TO_RESTART = "Reset the device, or switch it off and on."
    TO_RECONNECT = "Plug the device in again"

    def __init__(self, console: Console) -> None:
        self._console = console
        console.define(READING)

    def __str__(self) -> str:
        return self._console.port

    def is_offered_to_computer(self) -> bool:
        """Then the computer may have it mounted, and a second writer would ruin it."""
        return self._console.ask('print(storage.getmount("/").readonly)')

    def require_writable(self) -> None:
        if self.is_offered_to_computer():
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    def space(self) -> Space:
        _, cluster_bytes, _, _, free_clusters, *_ = self._do("os.statvfs", "")
        return Space(cluster_bytes, free_clusters)

    def listing(self) -> dict[str, int | None]:
        return self._all_in("")

    def read(self, path: str) -> bytes:
        content = self.read_start(path, MAX_BYTES)
        # A UART has no check of its own, and settings.toml is written back from what we read.
        if checksum.of(content) != self.checksums([path])[path]:
            raise _fault(errno.EIO, path)
        return content

    def read_start(self, path: str, count: int) -> bytes:
        return queries.start_of_file(self._console, path, count)

    def checksums(self, paths: Sequence[str]) -> dict[str, Checksum]:
        found = {}
        for path, sums in zip(paths, queries.checksums(self._console, paths), strict=True):
            if sums is None:
                raise _fault(errno.EIO, path)
            found[path] = sums
        return found

    def write(self, path: str, content: bytes) -> None:
        self._console.define(WRITING)
        for start in range(0, len(content) or 1, BYTES_A_WRITE):
            block = content[start : start + BYTES_A_WRITE]
            packed = b64encode(zlib.compress(block, zlib.Z_BEST_COMPRESSION))
            is_last = start + BYTES_A_WRITE >= len(content)
            to_open = "" if start else f"/{path}"
            self._attempt(f"put, {to_open!a}, {packed!r}, {is_last}", path)
            if self.on_written:
                self.on_written(len(block))

    def make_folder(self, path: str) -> None:
        self._do("os.mkdir", path)

    def rename(self, source: str, target: str) -> None:
        self._do("os.rename", source, f"/{target}")

    def remove(self, path: str) -> None:
        if not self._do("lambda path: os.stat(path)[0] & 0x4000", path):
            self._do("os.remove", path)
            return
        for inside in self._directly_in(path):
            self.remove(inside)
        self._do("os.rmdir", path)

    def flush(self) -> bool:
        """CircuitPython has flushed each change as it was made."""
        return True

    def explain(self, error: OSError) -> str:
        cause = cause_of(error)
        if cause is Cause.READ_ONLY:
            return (
                f"The device on {self} shows its drive to this computer, so it cannot be flashed "
                "through its port. Mount the drive (open CIRCUITPY in the file manager; on "
                'ChromeOS, choose "Share with Linux"), or name it with '
                f"--drive{with_make('DRIVE=')}."
            )
        make_room = f"Move files {self.TO_MAKE_ROOM}"
        if cause is Cause.FULL:
            state, cure = "is full", make_room
        elif cause is Cause.FORBIDDEN:
            state = "refuses a change"
            cure = f"That file is locked, or its folder has no room for another name. {make_room}"
        else:
            state, cure = "is damaged, or its cable is poor", CURE_FOR_DAMAGE
        where = f"{error.filename}: " if error.filename else ""
        return f"The drive of the device on {self} {state} ({where}{error.strerror}). {cure}"

    def _all_in(self, folder: str) -> dict[str, int | None]:
        sizes = self._directly_in(folder)
        for path in [path for path, size in sizes.items() if size is None]:
            sizes |= self._all_in(path)
        return sizes

    def _directly_in(self, folder: str) -> dict[str, int | None]:
        found: list[tuple[bytes, int | None]] = []
        while True:
            more = self._do("entries", folder, len(found), len(found) + NAMES_A_QUESTION)
            found += more
            if len(more) < NAMES_A_QUESTION:
                return {posixpath.join(folder, name.decode()): size for name, size in found}

    def _do(self, action: str, path: str, *more: object) -> Any:
        return self._attempt(", ".join([action, *map(ascii, [f"/{path}", *more])]), path)

    def _attempt(self, call: str, path: str) -> Any:
        code, result = self._console.ask(f"attempt({call})")
        if code:  # the numbers that a drive can give are the same on every system
            raise _fault(code, path)
        return result


def _fault(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)
