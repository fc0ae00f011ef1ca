"""The blocks of flash that saves take in turn, in nvm or in the save file. See docs/formats.md.

A block holds a header, a record of the whole save, and then a record for each later change.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from exacto.devices.contract import Flash

BLOCK = 4096
SECTOR = 512
MAGIC = b"EXSV"
FORMAT = 2
# Magic, format, its complement, the device's id, the number of the block's first save, and whether
# the block is standing in for nvm.
HEADER = "<4sBBIIB"
_BLANK = b"\xff"
_FILL_BYTES = 64  # the image of a block is blanked this much at a time


def sealed(data: bytes) -> bytes:
    return data + struct.pack("<I", crc32(data))


class Ring:
    def __init__(self, flash: "Flash", starts: "Sequence[int]", grain: int, appends: bool) -> None:
        """`starts` has the blocks in their order of use. A write is a multiple of `grain` long.

        With `appends`, blank flash can be written with no erase.
        """
        self.flash = flash
        self.starts = starts
        self.grain = grain
        self.appends = appends
        self.turn = -1  # of the latest block, in `starts`
        self.end = 0  # where that block's next record goes; 0 if it can take none
        self.save_number = 0  # of the latest save in the ring
        self.digest = 0  # of that save's top ten and settings
        # nvm is blanked in one write, from a buffer that a heap in use may have no gap for.
        self._image = bytearray(BLOCK if appends and grain == 1 else 0)

    def append(self, record: bytes, room_to_leave: int) -> bool:
        """False if that would take an erase, or the flash did not keep the record."""
        start, end = self.end, self.end + len(record)
        if not start or end + room_to_leave > self.starts[self.turn] + BLOCK:
            return False
        if self.flash[start:end] != _BLANK * len(record):  # a cut has left part of a record
            return False
        return self._write(start, record, len(record))

    def begin_block(self, data: bytes) -> bool:
        """Erase the next block, which shares no flash with the latest, and put `data` in it."""
        self.turn = (self.turn + 1) % len(self.starts)
        return self._write(self.starts[self.turn], data, BLOCK if self.appends else len(data))

    def _write(self, start: int, data: bytes, length: int) -> bool:
        """Blank bytes make up the length. The result is read back, as worn flash says nothing."""
        flash, end = self.flash, start + len(data)
        if self.grain > 1:  # a sector at a time, since the heap may have no larger gap
            for at in range(0, length, self.grain):
                piece = data[at : at + self.grain]
                piece += _BLANK * (self.grain - len(piece))
                flash[start + at : start + at + self.grain] = piece
        elif length > len(data):
            for at in range(0, BLOCK, _FILL_BYTES):
                self._image[at : at + _FILL_BYTES] = _BLANK * _FILL_BYTES
            self._image[: len(data)] = data
            flash[start : start + BLOCK] = self._image
        else:
            flash[start:end] = data
        is_kept = flash[start:end] == data
        self.end = end + -end % self.grain if is_kept and self.appends else 0
        return is_kept
