"""Writes the kind of file that the firmware's `Pack` reads."""

import struct
from collections.abc import Mapping
from itertools import accumulate

from exacto import pack
from exacto_tools.terminal.errors import UserError

MAX_BYTES = 128 * 1024


def build(kind: bytes, items: Mapping[str, bytes], what: str) -> bytes:
    """`what` names the contents, for an error."""
    tags = b""
    for name in items:
        tags += pack.tag(name)
        if tags.index(pack.tag(name)) != len(tags) - pack.TAG_BYTES:
            raise UserError(f"Among the {what}, {name!r} has another's checksum. Reword it.")
    first = pack.HEADER_BYTES + len(tags) + pack.START_BYTES * (len(items) + 1)
    starts = list(accumulate(map(len, items.values()), initial=first))
    if starts[-1] > MAX_BYTES:
        raise UserError(f"The {what} take more than {MAX_BYTES // 1024} KB. Leave some out.")
    header = struct.pack(pack.HEADER, kind, len(items))
    return header + tags + struct.pack(f"<{len(starts)}I", *starts) + b"".join(items.values())
