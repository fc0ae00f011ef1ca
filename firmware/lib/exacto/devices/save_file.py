"""The save file, on CircuitPython. Only whole sectors inside it are written, never its entry."""

import os

import supervisor

from exacto.devices import SAVE_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


class RealSaveFile:
    """Keep it for good once it has been written: closing it would rewrite the drive's directory."""

    def __init__(self, for_writing: bool = False) -> None:
        runtime = supervisor.runtime
        self.is_sound = True
        self.writable = self.is_hidden = self._is_unflushed = False
        # After a reload, a computer that is attached has long had the drive.
        self.lent = runtime.usb_connected and runtime.run_reason != supervisor.RunReason.STARTUP
        self._writer: BinaryIO | None = None
        try:
            self._file: BinaryIO = open("/" + SAVE_FILE, "rb")  # noqa: SIM115
            self._size = self._file.seek(0, 2)
        except OSError:
            self._size = 0
        if for_writing:
            self._open_writer()

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, where: slice) -> bytes:
        if self._is_unflushed:
            os.sync()  # the flash's cache alone; a flush() would write the directory too
            self._is_unflushed = False
        try:
            self._file.seek(where.start)
            return self._file.read(where.stop - where.start)
        except OSError:  # the other copy must still open
            return bytes(where.stop - where.start)

    def __setitem__(self, where: slice, sectors: "bytes | bytearray") -> None:
        """They reach the flash at the next read, so that a run of writes shares its erases."""
        assert self._writer
        self._is_unflushed = True
        try:
            self._writer.seek(where.start)
            self._writer.write(sectors)
        except OSError:
            self.writable = self.is_sound = False

    def is_wanted(self) -> bool:
        return supervisor.runtime.usb_connected and not self.is_hidden

    def lend(self) -> None:
        """The one write to the directory, which the computer is about to rewrite in any case.

        Left for later, it would come when the program stops, in the middle of the computer's own.
        """
        self.lent, self.writable = True, False
        if self._writer:
            self._writer.flush()

    def take_back(self) -> bool:
        self.lent = False
        return self._open_writer()

    def _open_writer(self) -> bool:
        """False if CircuitPython holds the drive for a computer."""
        from exacto.devices.drive_access import is_hidden, opened_for_writing

        self.is_hidden = is_hidden()
        self.lent = self.lent and not self.is_hidden
        if self._size and not (self._writer or self.lent):
            try:
                self._writer = opened_for_writing("/" + SAVE_FILE)
            except RuntimeError:
                self.lent = True
                return False
            self.is_sound = self._writer is not None
        self.writable = self._writer is not None and self.is_sound
        return True
