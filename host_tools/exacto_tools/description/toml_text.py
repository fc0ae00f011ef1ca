"""TOML as people type it, and the line on which a key stands."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from exacto_tools.terminal.errors import UserError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_STRAIGHTENED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u00d7", '"""\'\' x')
_BARE_VALUE = re.compile(r"(=\s*)(\w[\w.-]*(?: x \d+)?)(?=\s*(?:[,}#]|$))")


def lines_of(text: str) -> list[str]:
    """With straight quotes, and with quotes round each value that lacks them."""
    lines = re.split(r"\r\n|\r|\n", text.translate(_STRAIGHTENED))
    return [_BARE_VALUE.sub(r'\1"\2"', line) for line in lines]


def parsed(lines: Sequence[str], path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join([*lines, ""]))
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line \d+", place)
        raise UserError(
            f"{path}{f', {line[0]}' if line else ''}: This is not TOML ({cause}). "
            'Give each [table] and each key once, on a line of its own, as in ok = "GP11".'
        ) from None


def line_of(lines: Sequence[str], keys: Sequence[str]) -> int:
    """Counted from 1, or 0 for no key. The parser does not tell, so it gets ever more lines."""
    for count, line in enumerate(lines if keys else (), 1):
        if keys[-1] in line:
            with suppress(KeyError, ValueError):
                found = tomllib.loads("\n".join(lines[:count]))
                for key in keys:
                    found = found[key]
                return count
    return 0
