"""The art file: named pictures, drawn on the host for one screen size."""

import io
import struct
import zlib

MAGIC = b"EXAR\x01"  # ends in the format's version; a byte counting the entries follows
# Name, offset, length, width, height, colours. Colour 0 is transparent.
ENTRY = "<10sIHHBB"
ENTRY_BYTES = 20


def bits_for(colours: int) -> int:
    return 1 if colours <= 2 else 2 if colours <= 4 else 4


def unpack(path: str, name: str) -> tuple[int, int, int, io.BytesIO]:
    """Width, height, colours, and a stream of the RGB palette and then the packed rows."""
    with open(path, "rb") as file:
        if file.read(len(MAGIC)) != MAGIC:
            raise ValueError("The art file is not this game's.")
        index = file.read(file.read(1)[0] * ENTRY_BYTES)
        at = index.index(struct.pack("10s", name.encode()))
        _, offset, length, width, height, colours = struct.unpack_from(ENTRY, index, at)
        file.seek(offset)
        return width, height, colours, io.BytesIO(zlib.decompress(file.read(length)))
