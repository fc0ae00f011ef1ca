"""Numbered sections of bytes in nvm, each save all or nothing. See docs/formats.md."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Nvm

MAGIC = b"EXSV"
FORMAT = 1
HEADER = MAGIC + bytes((FORMAT, FORMAT ^ 0xFF))  # the complement tells a version from noise
EXTEND = 0x80  # in a section's number: add to the section instead of replacing it
_BLANK = b"\xff"

# A record is a length, that many bytes of changes, and a checksum.
_LENGTH_BYTES = 2
_CHECKSUM_BYTES = 4
_CHANGE = "<BH"  # a section's number, and the length of the data that follows
_CHANGE_BYTES = 3
_FILL_BYTES = 64  # the image of nvm is blanked this much at a time


def _record(changes: dict[int, bytes]) -> bytes:
    body = b"".join([struct.pack(_CHANGE, key, len(data)) + data for key, data in changes.items()])
    return _sealed(struct.pack("<H", len(body)) + body)


def _sealed(data: bytes) -> bytes:
    return data + struct.pack("<I", crc32(data))


def _is_newer(header: bytes) -> bool:
    magic, version, complement = struct.unpack("<4sBB", header)
    return magic == MAGIC and version == complement ^ 0xFF and version > FORMAT


class Journal:
    """With `appends`, the chip writes over blank bytes without erasing, and saves form a log."""

    def __init__(self, nvm: "Nvm", appends: bool) -> None:
        self.nvm = nvm
        self.appends = appends
        # Laying out a new log takes a block as large as nvm, which a heap in use may not have.
        self._image = bytearray(len(nvm) if appends else 0)
        self.sections: dict[int, bytes] = {}
        self.end = len(nvm)  # no room, so that the first save lays out a new log
        header = bytes(nvm[: len(HEADER)])
        self.newer = _is_newer(header)  # a later release's saves are left as they are
        self.holds_all = not self.newer  # False while nvm lacks the latest save
        if header == HEADER:
            self._replay()

    def save(self, changes: dict[int, bytes]) -> None:
        record = _record(changes)
        self._apply(record)
        if self.newer:
            return
        start, end = self.end, self.end + len(record)
        if self.appends and bytes(self.nvm[start:end]) == _BLANK * len(record):
            self.nvm[start:end] = record
        else:
            start, record = 0, self._whole_log()
            self._rewrite(record)
        # Worn flash takes a write in silence. Then the next save lays out a new log.
        self.holds_all = bytes(self.nvm[start : start + len(record)]) == record
        self.end = start + len(record) if self.holds_all else len(self.nvm)

    def _whole_log(self) -> bytes:
        """Sections that we do not know are kept, but only while they leave room for our own."""
        while len(log := HEADER + _record(self.sections)) > len(self.nvm) - 2 * _FILL_BYTES:
            del self.sections[0 if 0 in self.sections else max(self.sections)]
        return log

    def _rewrite(self, start: bytes) -> None:
        """The one write that erases, and so the one moment when a power cut can lose saves."""
        # A log needs all the rest to be blank. Otherwise one blank stretch marks the end.
        image = self._image or bytearray((len(start) // _FILL_BYTES + 2) * _FILL_BYTES)
        for at in range(0, len(image), _FILL_BYTES):
            image[at : at + _FILL_BYTES] = _BLANK * _FILL_BYTES
        image[: len(start)] = start
        self.nvm[: len(image)] = image

    def _replay(self) -> None:
        at = len(HEADER)
        while record := self._record_at(at):
            self._apply(record)
            at += len(record)
        self.end = at

    def _record_at(self, at: int) -> bytes | None:
        """None where the log ends: at blank bytes, or at a save that was cut short."""
        if at + _LENGTH_BYTES > len(self.nvm):
            return None
        length = int.from_bytes(self.nvm[at : at + _LENGTH_BYTES], "little")
        end = at + _LENGTH_BYTES + length + _CHECKSUM_BYTES
        if end > len(self.nvm):
            return None
        record = bytes(self.nvm[at:end])
        return record if _sealed(record[:-_CHECKSUM_BYTES]) == record else None

    def _apply(self, record: bytes) -> None:
        at = _LENGTH_BYTES
        while at + _CHANGE_BYTES <= len(record) - _CHECKSUM_BYTES:
            key, size = struct.unpack_from(_CHANGE, record, at)
            at += _CHANGE_BYTES
            data = record[at : at + size]
            at += size
            if key & EXTEND:
                key -= EXTEND
                data = self.sections.get(key, b"") + data
            self.sections[key] = data
