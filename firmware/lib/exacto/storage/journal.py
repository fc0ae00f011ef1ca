"""Numbered sections of bytes, kept in nvm and in the save file. See docs/formats.md.

Whenever the power goes, the device starts with the save before or the save after: a block is
erased only while the save before stands in another.
"""

import struct
from binascii import crc32

from exacto.rules.setup import MOST_PLAYERS
from exacto.storage.ring import BLOCK, FORMAT, HEADER, MAGIC, Ring, sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import SaveFile

EXTEND = 0x80  # in a section's number: add to the section instead of replacing it
# A record is a length, that many bytes of changes, and a checksum.
LENGTH_BYTES = 2
CHECKSUM_BYTES = 4
_CHANGE = "<BH"  # a section's number, and the length of the data that follows
_CHANGE_BYTES = 3
_RESERVE = 256  # bytes of nvm's log, left for safemode.py, which cannot write the file

# The sections whose changes are soon copied to the second place. saves.py has the others.
SCORES = 1
SETTINGS = 3
MORE_SCORES = 22  # those past the tenth
RECORDS = 25  # and one more for each further animal
CALIBRATION = RECORDS + MOST_PLAYERS
_PRECIOUS = (SCORES, SETTINGS, MORE_SCORES) + tuple(range(RECORDS, CALIBRATION + 1))


def _record(changes: dict[int, bytes]) -> bytes:
    body = b"".join([struct.pack(_CHANGE, key, len(data)) + data for key, data in changes.items()])
    return sealed(struct.pack("<H", len(body)) + body)


def apply(record: bytes, sections: dict[int, bytes]) -> None:
    at = LENGTH_BYTES
    while at + _CHANGE_BYTES <= len(record) - CHECKSUM_BYTES:
        key, size = struct.unpack_from(_CHANGE, record, at)
        at += _CHANGE_BYTES
        data = record[at : at + size]
        at += size
        if key & EXTEND:
            key -= EXTEND
            data = sections.get(key, b"") + data
        sections[key] = data
        if not data:
            del sections[key]


def digest(sections: dict[int, bytes]) -> int:
    """Of the top ten, the settings, the records and the calibration."""
    checksum = 0
    for section in _PRECIOUS:
        checksum = crc32(sections.get(section, b""), checksum)
    return checksum


class Journal:
    """Get one from `finding.latest_journal`."""

    def __init__(self, in_nvm: Ring, in_file: Ring, file: "SaveFile") -> None:
        self.in_nvm = in_nvm
        self.in_file = in_file
        self.file = file
        self.sections: dict[int, bytes] = {}
        self.device_id = 0
        self.save_number = 0  # of the latest save
        self.newer = False  # a later release's saves are left as they are

    def change_id(self, device_id: int) -> None:
        """The next save goes whole to both places, since nvm's id says whose the file is."""
        self.device_id = device_id
        self.in_nvm.save_number = 0
        self.save_number += 1

    def can_write_file(self) -> bool:
        return self.file.writable and bool(self.in_file.starts)

    def holds_all(self) -> bool:
        """Whether the latest save would outlive the power."""
        return self.save_number in (self.in_nvm.save_number, self.in_file.save_number)

    def is_copied(self) -> bool:
        """Whether either place alone has the latest top ten, settings and records."""
        return not self.can_write_file() or self.in_nvm.digest == self.in_file.digest

    def save(self, changes: dict[int, bytes]) -> None:
        """In the file, if nvm would have to be erased for each save."""
        record, has_file = _record(changes), self.can_write_file()
        apply(record, self.sections)
        self.save_number += 1
        if self.newer:
            return
        ring = self.in_file if has_file and not self.in_nvm.appends else self.in_nvm
        reserve = _RESERVE if has_file and ring is self.in_nvm else 0
        if ring.save_number == self.save_number - 1 and ring.append(record, reserve):
            self._note(ring)
        elif ring is self.in_file:
            self._copy_to(ring)
        if not (self.holds_all() and self.in_nvm.save_number):
            self._rewrite_nvm()

    def catch_up(self) -> None:
        """Put the latest save in both places, as far as they can be written."""
        if self.newer:
            return
        if self.in_nvm.save_number != self.save_number:
            self._rewrite_nvm()
        elif self._file_is_behind():
            self._copy_to(self.in_file)

    def _file_is_behind(self) -> bool:
        return self.can_write_file() and self.in_file.save_number != self.save_number

    def _rewrite_nvm(self) -> None:
        # An RP2's log is erased while the file stands in for it. Only that copy may carry the
        # device's id to a blank nvm: any other may have come from a clone with the same UID.
        needs_stand_in = self.in_nvm.appends and self.can_write_file()
        if needs_stand_in or self._file_is_behind():
            self._copy_to(self.in_file, needs_stand_in)
        # The first time, every page: none may keep an earlier release's saves.
        for _ in range(1 if self.in_nvm.save_number else len(self.in_nvm.starts)):
            self._copy_to(self.in_nvm)
        if needs_stand_in:
            self._copy_to(self.in_file)

    def _copy_to(self, ring: Ring, standing_in: bool = False) -> None:
        sections = self.sections
        fields = (MAGIC, FORMAT, FORMAT ^ 0xFF, self.device_id, self.save_number, standing_in)
        header = sealed(struct.pack(HEADER, *fields))
        # Only a later release's section, or an endless game, can be too large.
        while len(data := header + _record(sections)) > BLOCK - _RESERVE:
            del sections[max(sections, key=lambda section: len(sections[section]))]
        if ring.begin_block(data):
            self._note(ring)

    def _note(self, ring: Ring) -> None:
        ring.save_number, ring.digest = self.save_number, digest(self.sections)
