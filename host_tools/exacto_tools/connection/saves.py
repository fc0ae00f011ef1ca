"""A stopped device's saves, read and written through its console."""

from base64 import b64decode, b64encode

from exacto.devices import SAVE_FILE
from exacto.devices.chips import Chip
from exacto.storage.finding import HEADER_BYTES, blocks_of_file
from exacto.storage.saves import Saves
from exacto_tools.connection import queries
from exacto_tools.connection.console import Console
from exacto_tools.devices.storage import LentFile, saves_in
from exacto_tools.terminal.errors import UserError


def saves_on(console: Console, chip: Chip, uid: str) -> Saves:
    """After `queries.identify`. A save goes to nvm alone: only the game writes the save file."""
    return saves_in(DeviceNvm(console), chip, bytes.fromhex(uid), DeviceFile(console))


class DeviceFile(LentFile):
    """The save file as the device reads it, since the drive may not be mounted."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._size = queries.size_of_file(console, SAVE_FILE)
        starts = blocks_of_file(self._size)
        self._headers = dict(zip(starts, self._read(starts, HEADER_BYTES), strict=True))

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, where: slice) -> bytes:
        count = where.stop - where.start
        if where.start in self._headers and count <= HEADER_BYTES:
            return self._headers[where.start][:count]
        return self._read([where.start], count)[0]

    def _read(self, starts: list[int], count: int) -> list[bytes]:
        pieces = queries.pieces_of_file(self._console, SAVE_FILE, starts, count)
        return [piece.ljust(count, b"\0") for piece in pieces]


class DeviceNvm:
    """`microcontroller.nvm`. A write stays one write, as the journal needs."""

    def __init__(self, console: Console) -> None:
        self._console = console
        size = console.ask("from microcontroller import nvm\nprint(len(nvm))")
        self._data = self._read(0, size)

    def __len__(self) -> int:
        return len(self._data)

    def __getitem__(self, where: slice) -> bytearray:
        return self._data[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        start, end, _ = where.indices(len(self._data))
        self._console.ask(f"nvm[{start}:{end}] = binascii.a2b_base64({b64encode(values)!r})")
        if self._read(start, end) != values:
            raise UserError("The device did not keep what was written. Reset it and try again.")
        self._data[where] = values

    def _read(self, start: int, end: int) -> bytearray:
        data = bytearray()
        for at in range(start, end, queries.BYTES_A_QUESTION):
            stop = min(at + queries.BYTES_A_QUESTION, end)
            # Most of nvm is blank, and the device's screen would scroll through all that we print.
            block = f'bytes(nvm[{at}:{stop}]).rstrip(b"\\xff")'
            text = self._console.ask(f"print(repr(binascii.b2a_base64({block})))")
            data += b64decode(text).ljust(stop - at, b"\xff")
        return data
