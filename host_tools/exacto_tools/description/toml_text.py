"""TOML with its quotes curly or left out, as docs/own-device.md allows, and the line of a key."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli

from exacto_tools.terminal.errors import UserError

_STRAIGHTENED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u00d7", '"""\'\' x')
_TEXT_OR_COMMENT = re.compile(r"\"[^\"]*\"|'[^']*'|#.*")
_BARE_VALUE = re.compile(r"(=\s*)(\w[\w.-]*(?: x \d+)?)(?=\s*(?:[,}#]|$))")


def lines_of(text: str) -> list[str]:
    """With straight quotes round every value."""
    lines = re.split(r"\r\n|\r|\n", text.translate(_STRAIGHTENED))
    return [_BARE_VALUE.sub(r'\1"\2"', line) for line in lines]


def parsed(lines: Sequence[str], path: Path) -> dict[str, Any]:
    try:
        return tomli.loads("\n".join(lines))
    except tomli.TOMLDecodeError as error:
        if opened := _line_of_open_brace(lines):
            raise UserError(f"{path}, line {opened}: This {{ is not closed. Add a }}.") from None
        raise UserError(
            f"{path}, line {error.lineno}: This is not TOML ({error.msg}). "
            'Give each [table] and each key once, on a line of its own, as in ok = "GP11".'
        ) from None
    except (ValueError, RecursionError):
        raise UserError(f"{path} has a value that is too long or too deep. Delete it.") from None


def _line_of_open_brace(lines: Sequence[str]) -> int:
    """Or 0. A table may run over several lines, so tomli complains only at a later one."""
    opened: list[int] = []
    for number, line in enumerate(lines, 1):
        for brace in re.findall(r"[{}]", _TEXT_OR_COMMENT.sub("", line)):
            opened = [*opened, number] if brace == "{" else opened[:-1]
    return opened[0] if opened else 0


def line_of(lines: Sequence[str], keys: Sequence[str]) -> int:
    """Counted from 1, or 0 for no key. tomli gives no lines, so we parse more and more."""
    for count, line in enumerate(lines if keys else (), 1):
        if keys[-1] in line:
            with suppress(KeyError, ValueError):
                found = tomli.loads("\n".join(lines[:count]))
                for key in keys:
                    found = found[key]
                return count
    return 0
