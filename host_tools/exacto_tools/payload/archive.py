"""Writes the kind of file that the firmware's `Archive` reads."""

import struct
from collections.abc import Mapping
from itertools import accumulate

from exacto import archive
from exacto_tools.terminal.errors import UserError

MAX_BYTES = 128 * 1024


def pack(kind: bytes, records: Mapping[str, bytes], what: str) -> bytes:
    """`what` names the contents, for an error."""
    tags = b""
    for name in records:
        tags += archive.tag(name)
        if tags.index(archive.tag(name)) != len(tags) - archive.TAG_BYTES:
            raise UserError(f"Among the {what}, {name!r} has another's checksum. Reword it.")
    first = archive.HEADER_BYTES + len(tags) + archive.START_BYTES * (len(records) + 1)
    starts = list(accumulate(map(len, records.values()), initial=first))
    if starts[-1] > MAX_BYTES:
        raise UserError(f"The {what} take more than {MAX_BYTES // 1024} KB. Leave some out.")
    header = struct.pack(archive.HEADER, kind, len(records))
    return header + tags + struct.pack(f"<{len(starts)}I", *starts) + b"".join(records.values())
