"""Each chip's nvm, erases and all, with a power cut at any byte."""

from pathlib import Path
from typing import overload

from exacto.devices.chips import CHIPS, Chip
from exacto_tools.disk.causes import explain
from exacto_tools.disk.files import read_whole, write_whole
from exacto_tools.terminal.errors import HostFault

MAX_BYTES = max(chip.nvm_bytes for chip in CHIPS)


class PowerCut(BaseException):
    """Not an Exception, so that the firmware cannot catch it."""


class Nvm:
    """A chip that appends writes blank bytes with no erase. Any other write erases everything."""

    def __init__(self, chip: Chip, path: Path | None = None) -> None:
        self.chip = chip
        self.data = bytearray(b"\xff" * chip.nvm_bytes)
        self.path = path
        self.erases = self.writes = 0
        self.cut_after: int | None = None  # bytes erased or programmed until the power goes
        self.cut_in_append: int | None = None  # the same, for the next write that does not erase
        if path and path.exists():
            stored = read_whole(path, MAX_BYTES)[: len(self.data)]
            self.data[: len(stored)] = stored

    def __len__(self) -> int:
        return len(self.data)

    @overload
    def __getitem__(self, where: slice) -> bytearray: ...

    @overload
    def __getitem__(self, where: int) -> int: ...

    def __getitem__(self, where: int | slice) -> int | bytearray:
        return self.data[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        start, end, _ = where.indices(len(self.data))
        if end - start != len(values):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if not self.chip.nvm_appends or self.data.count(0xFF, start, end) != len(values):
            start, values = 0, bytes(self.data[:start] + values + self.data[end:])
            self.erases += 1
            self._change(0, b"\xff" * len(self.data))
        elif self.cut_in_append is not None:
            self.cut_after, self.cut_in_append = self.cut_in_append, None
        self._change(start, values)
        if self.path:
            try:
                write_whole(self.path, bytes(self.data))
            except OSError as error:
                raise HostFault(explain(error)) from None

    def _change(self, start: int, values: bytes | bytearray) -> None:
        done = values[: self.cut_after]
        self.data[start : start + len(done)] = done
        if self.cut_after is not None:
            self.cut_after -= len(done)
            if len(done) < len(values):
                self.cut_after = None
                raise PowerCut
