"""The art file: named pictures, drawn on the host for one screen size. See docs/formats.md."""

import io
import struct
import zlib
from binascii import crc32

MAGIC = b"EXAR\x01"  # ends in the format's version
PICTURE = "<HHBB"  # compressed length, width, height, colours
PICTURE_BYTES = 6


def tag(name: str) -> bytes:
    """Stands for a name in the index, which stays in memory and so must be small."""
    return struct.pack("<I", crc32(name.encode()))[:3]


def bits_for(colours: int) -> int:
    return 1 if colours <= 2 else 2 if colours <= 4 else 4


class ArtFile:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115 (opening costs as much as a small picture)
        if self._file.read(len(MAGIC)) != MAGIC:
            raise ValueError("The art file is not this game's.")
        self._index = self._file.read(5 * self._file.read(1)[0])

    def unpack(self, name: str) -> tuple[int, int, int, io.BytesIO]:
        """Width, height, colours, and a stream of the RGB palette and then the packed rows."""
        file = self._file
        file.seek(struct.unpack_from("<H", self._index, self._index.index(tag(name)) + 3)[0])
        length, width, height, colours = struct.unpack(PICTURE, file.read(PICTURE_BYTES))
        return width, height, colours, io.BytesIO(zlib.decompress(file.read(length)))
