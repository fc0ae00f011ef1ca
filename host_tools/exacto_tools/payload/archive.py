"""Writes the kind of file that the firmware's `Archive` reads."""

import struct
import zlib
from collections.abc import Mapping

from exacto import archive
from exacto_tools.terminal.errors import UserError

MAX_BYTES = 0xFFFF
PIECE_BYTES = 320  # a device's heap may have no larger gap
_WORTH_DEFLATING = 16  # bytes saved; inflating takes a device a millisecond or so
_STRATEGIES = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_RLE, zlib.Z_HUFFMAN_ONLY)


def pack(kind: bytes, pieces: Mapping[str, list[bytes]], what: str) -> bytes:
    """`pieces` are those of each record. `what` names the contents, for an error."""
    records = {name: b"".join(map(_packed, its_own)) for name, its_own in pieces.items()}
    start = archive.HEADER_BYTES + archive.ENTRY_BYTES * len(records) + 2
    if start + sum(map(len, records.values())) > MAX_BYTES:
        raise UserError(f"The {what} take more than 64 KB. Leave some out.")
    index = b""
    for name, content in records.items():
        index += struct.pack("<H", start) + archive.tag(name)
        if index.index(archive.tag(name)) != len(index) - len(archive.tag(name)):
            raise UserError(f"Among the {what}, {name!r} has another's checksum. Reword it.")
        start += len(content)
    header = struct.pack(archive.HEADER, kind, len(records))
    return header + index + struct.pack("<H", start) + b"".join(records.values())


def _packed(piece: bytes) -> bytes:
    deflated = min((_deflated(piece, strategy) for strategy in _STRATEGIES), key=len)
    if len(piece) - len(deflated) >= _WORTH_DEFLATING:
        return struct.pack(archive.LENGTH, -len(deflated)) + deflated
    return struct.pack(archive.LENGTH, len(piece)) + piece


def _deflated(piece: bytes, strategy: int) -> bytes:
    packer = zlib.compressobj(9, wbits=archive.RAW_DEFLATE, strategy=strategy)
    return packer.compress(piece) + packer.flush()
