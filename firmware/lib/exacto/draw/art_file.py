"""The art file: named pictures, drawn on the host for one screen size. See docs/formats.md.

It is not compressed: zlib wants a block of heap for each picture that a full heap cannot give.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAGIC = b"EXAR\x02"  # ends in the format's version
PICTURE = "<HBB"  # width, height, colours
_PICTURE_BYTES = 4
_TAG_BYTES = 3
ENTRY_BYTES = _TAG_BYTES + 2  # in the index: a tag, and where its picture starts


def tag(name: str) -> bytes:
    """Stands for a name in the index, which stays in memory and so must be small."""
    return struct.pack("<I", crc32(name.encode()))[:_TAG_BYTES]


def bits_for(colours: int) -> int:
    return 1 if colours <= 2 else 2 if colours <= 4 else 4


class ArtFile:
    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")  # noqa: SIM115 (opening costs as much as a small picture)
        if self.file.read(len(MAGIC)) != MAGIC:
            raise ValueError("The art file is not this game's.")
        count = self.file.read(1)[0]
        self.index = self.file.read(count * ENTRY_BYTES)

    def unpack(self, name: str) -> "tuple[int, int, int, BinaryIO]":
        """Width, height, colours, and the file, at the RGB palette that the packed rows follow."""
        file = self.file
        entry = self.index.index(tag(name))
        file.seek(struct.unpack_from("<H", self.index, entry + _TAG_BYTES)[0])
        width, height, colours = struct.unpack(PICTURE, file.read(_PICTURE_BYTES))
        return width, height, colours, file
