"""What circuitpython-stubs says that each release has, for each board id."""

import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from tool_cache import InstallError, installed, unavailable

OLDEST = "9.0.0"
NEWEST = metadata.version("circuitpython-stubs")
_LAST_OF_9 = "9.2.9"  # the Pico 2 and the Cheap Yellow Display came after 9.0
RELEASES = (OLDEST, _LAST_OF_9, NEWEST)


@dataclass(frozen=True)
class Build:
    id: str
    port: str
    modules: frozenset[str]
    pins: dict[str, str]  # the build's name for each, to the chip's
    names: frozenset[str]  # everything in its `board` module


@cache
def folder(release):
    """Where the release's NAME-stubs folders are."""
    if release == NEWEST:
        return Path(metadata.distribution("circuitpython-stubs").locate_file(""))
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", f"circuitpython-stubs=={release}"]
    try:
        return installed(f"circuitpython-stubs-{release}", lambda to: [*pip, "--target", to])
    except InstallError as error:
        unavailable(f"No stubs for CircuitPython {release}: {error}")


def supports(release, board_id):
    return release != OLDEST or not ("pico2" in board_id or "2432S028" in board_id)


@cache
def build(board_id, release=NEWEST):
    text = _definition(board_id, release)
    port = re.search(r" - port: (.*)", text)[1]
    modules = re.search(r" - Included modules: (.*)", text)[1].split(", ")
    if release == OLDEST and port == "atmel-samd":
        # These stubs drop nearly every pin of some boards, whose pins.c name the same in 9.2.9.
        text = _definition(board_id, _LAST_OF_9)
    return Build(
        board_id,
        port,
        frozenset(modules),
        dict(re.findall(r"^(\w+): microcontroller\.Pin +# (\w+)", text, re.MULTILINE)),
        frozenset(re.findall(r"^(?:def )?(\w+)[:(]", text, re.MULTILINE)),
    )


def _definition(board_id, release):
    return (folder(release) / "board_definitions" / board_id / "__init__.pyi").read_text("utf-8")
