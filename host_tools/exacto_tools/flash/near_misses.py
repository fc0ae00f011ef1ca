"""Keys in a settings file that the game takes for another program's, but that look like ours.

The device finds plain mistakes itself, but has no heap to spare for near misses.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from exacto.storage.setting_table import BY_NAME
from exacto.storage.settings_file.plain_text import as_utf8, plain
from exacto.storage.settings_file.toml_lines import split, statements
from exacto_tools.payload import settings

_LIKENESS = 0.8  # EXCATO and KOISK pass, and EXTRA and PING_HOST do not
_OUR_PREFIX = ["exacto"]


def in_file(data: bytes) -> Iterator[str]:
    """A sentence for each near miss. No sentence repeats a value, which may be the PIN."""
    in_use, section = settings.read(data).crcs, ""
    for number, line in statements(as_utf8(data)):
        written, value = split(line)
        key = re.sub(r"[\W_]+", "_", plain(written)).strip("_").lower()
        if written.startswith(b"["):
            section = key
        elif value is not None and not settings.read(line).problems and not settings.names_in(line):
            name = _meant(key, may_lack_prefix=section in ("", *_OUR_PREFIX))
            if name and name not in in_use:
                yield (
                    f"line {number} sets {key.upper()}, which the game does not read. If it is "
                    f"meant for Exacto, start it with {settings.key_of(name)} ="
                )


def _meant(key: str, may_lack_prefix: bool) -> str | None:
    prefix, _, rest = key.partition("_")
    if get_close_matches(prefix, _OUR_PREFIX, cutoff=_LIKENESS):
        return next(iter(get_close_matches(rest, BY_NAME, cutoff=0)))
    close = get_close_matches(key, BY_NAME, cutoff=_LIKENESS)
    return close[0] if close and may_lack_prefix else None
