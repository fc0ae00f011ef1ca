"""Text files as editors really save them. The one place where the tools decode such a file."""

import math
from typing import NamedTuple

from charset_normalizer import from_bytes

from exacto_tools.terminal.errors import UserError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Text(NamedTuple):
    words: str
    codec: str  # writes the file back as it was saved


def decode(data: bytes, file_name: str) -> Text:
    # No threshold: a Wi-Fi password looks like noise, and is still text.
    match = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    ).best()
    if match is None:
        raise UserError(f"{file_name} is not readable text. Save it again as UTF-8.")
    return Text(
        str(match), "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    )
