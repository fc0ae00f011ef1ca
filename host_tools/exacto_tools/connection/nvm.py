"""A stopped device's nvm, read and written through its console."""

from base64 import b64decode, b64encode
from typing import overload

from exacto_tools.connection.console import Console
from exacto_tools.terminal.errors import UserError

READ_BYTES = 1024  # keeps each answer well inside the time limit


class DeviceNvm:
    """`microcontroller.nvm` over a console, after `queries.identify`.

    A write stays one write, as the journal needs.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        size = console.ask("from microcontroller import nvm\nprint(len(nvm))")
        self._data = self._read(0, size)

    def __len__(self) -> int:
        return len(self._data)

    @overload
    def __getitem__(self, where: slice) -> bytearray: ...

    @overload
    def __getitem__(self, where: int) -> int: ...

    def __getitem__(self, where: int | slice) -> int | bytearray:
        return self._data[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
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
