"""A maker's own device: described in TOML, checked here, and kept on the drive as JSON."""

import json
from pathlib import Path

from exacto.devices.description import DESCRIPTION_FILE
from exacto_tools.description import toml_text
from exacto_tools.description.checks import Description, checked
from exacto_tools.disk.files import read_whole
from exacto_tools.disk.text import decode
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make

MAX_BYTES = 16 * 1024
MOST_FAULTS = 10


def read(path: Path) -> Description:
    if not path.exists():
        raise UserError(f"There is no file {path}. docs/own-device.md has examples to copy.")
    lines = toml_text.lines_of(decode(read_whole(path, MAX_BYTES), str(path)).words)
    description, faults = checked(toml_text.parsed(lines, path))
    if faults:
        found = [(toml_text.line_of(lines, keys), cure) for keys, cure in faults[:MOST_FAULTS]]
        raise UserError(
            "\n".join(
                f"{path}, line {line}: {cure}" if line else f"{path}: {cure}"
                for line, cure in sorted(found, key=lambda fault: fault[0])
            )
        )
    return description


def to_drive(description: Description) -> bytes:
    return json.dumps(description, separators=(",", ":")).encode() + b"\n"


def from_drive(data: bytes) -> Description:
    """The description is checked again, since anyone may have edited the drive."""
    try:
        description, faults = checked(json.loads(data))
        cause = faults[0].cure if faults else ""
    except (ValueError, RecursionError):
        cause = "It is missing or damaged."
    if cause:
        raise UserError(
            f"The drive's {DESCRIPTION_FILE} cannot be used. {cause} "
            f"Flash again with your description: --device FILE.toml{with_make('DEVICE=')}."
        )
    return description
