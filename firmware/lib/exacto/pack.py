"""A file of items that are found by name: the pictures, or the words. The host writes them.

See docs/formats.md.
"""

import struct
from binascii import crc32

# Each kind of file ends in its format's version.
ART_KIND = b"EXAR\x04"
WORDS_KIND = b"EXWD\x02"
HEADER = "<5sH"  # the kind of file, and the number of items
HEADER_BYTES = 7
TAG_BYTES = 3  # the header is followed by each item's tag,
START_BYTES = 4  # and then by where each starts and where the last ends
PICTURE = "<HHBB"  # starts a picture: width, height, bits a pixel, and colours but the clear one
PICTURE_BYTES = 6


def tag(name: str) -> bytes:
    """What the file holds in place of a name."""
    return struct.pack("<I", crc32(name.encode()))[:TAG_BYTES]


class Pack:
    def __init__(self, path: str, kind: bytes) -> None:
        self.file = file = open(path, "rb")  # noqa: SIM115 (opening costs as much as a picture)
        header = file.read(HEADER_BYTES)
        is_ours = len(header) == HEADER_BYTES and header.startswith(kind)
        count = struct.unpack(HEADER, header)[1] if is_ours else 0
        self._tags = file.read(count * TAG_BYTES)
        file.seek(count * START_BYTES, 1)
        if not is_ours or file.read(START_BYTES) != struct.pack("<I", file.seek(0, 2)):
            raise ValueError("%s is damaged." % path.rpartition("/")[2])

    def seek(self, name: str) -> int:
        """Moves `file` to the start of an item, and gives its size. 0 if there is none."""
        number, askew = divmod(self._tags.find(tag(name)), TAG_BYTES)
        if askew:  # as for the -1 of a tag that is not found
            return 0
        self.file.seek(HEADER_BYTES + len(self._tags) + number * START_BYTES)
        start, end = struct.unpack("<II", self.file.read(2 * START_BYTES))
        self.file.seek(start)
        return end - start

    def read(self, name: str) -> bytes:
        return self.file.read(self.seek(name))
