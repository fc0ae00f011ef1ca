"""Numbered sections of bytes in nvm, each save all or nothing. See docs/formats.md."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Nvm

MAGIC = b"EXSV"
FORMAT = 1
HEADER = MAGIC + bytes((FORMAT, FORMAT ^ 0xFF))
EXTEND = 0x80  # in a section's number: add to the section instead of replacing it
BLANK = b"\xff"


def _record(changes: dict[int, bytes]) -> bytes:
    body = b"".join([struct.pack("<BH", key, len(data)) + data for key, data in changes.items()])
    body = struct.pack("<H", len(body)) + body
    return body + struct.pack("<I", crc32(body))


class Journal:
    """With `appends`, the chip writes over blank bytes without erasing, and saves form a log."""

    def __init__(self, nvm: "Nvm", appends: bool) -> None:
        self.nvm = nvm
        self.appends = appends
        self.sections: dict[int, bytes] = {}
        self._end = len(nvm)  # no room, so that the first save lays out a new log
        header = bytes(nvm[: len(HEADER)])
        # A later release's saves are left as they are.
        self.newer = header[:4] == MAGIC and FORMAT < header[4] == header[5] ^ 0xFF
        if header == HEADER:
            self._replay()

    def save(self, changes: dict[int, bytes]) -> None:
        record = _record(changes)
        self._apply(record)
        if self.newer:
            return
        start, end = self._end, self._end + len(record)
        if self.appends and bytes(self.nvm[start:end]) == BLANK * len(record):
            self.nvm[start:end] = record
            self._end = end
        else:
            self._rewrite()

    def _rewrite(self) -> None:
        """The one write that erases, and so the one moment when a power cut can lose saves."""
        start = HEADER + _record(self.sections)
        self._end = len(start)
        # Built in place: a second block this large may not fit in a fragmented heap.
        image = bytearray(len(self.nvm) if self.appends else len(start) // 64 * 64 + 128)
        for at in range(0, len(image), 64):
            image[at : at + 64] = BLANK * 64
        image[: len(start)] = start
        self.nvm[: len(image)] = image

    def _replay(self) -> None:
        at = len(HEADER)
        while at + 6 <= len(self.nvm):
            end = at + 6 + self.nvm[at] + 256 * self.nvm[at + 1]
            if end > len(self.nvm):
                break
            record = bytes(self.nvm[at:end])
            if struct.pack("<I", crc32(record[:-4])) != record[-4:]:
                break
            self._apply(record)
            at = end
        self._end = at

    def _apply(self, record: bytes) -> None:
        at = 2
        while at + 3 <= len(record) - 4:
            key, size = struct.unpack_from("<BH", record, at)
            data = record[at + 3 : at + 3 + size]
            if key & EXTEND:
                key -= EXTEND
                data = self.sections.get(key, b"") + data
            self.sections[key] = data
            at += 3 + size
