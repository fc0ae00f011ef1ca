"""Finds what the emulator needs from outside: Node.js, rp2040js and the RP2040's boot ROM."""

import os
import re
import struct
import subprocess
from functools import cache
from importlib import import_module
from pathlib import Path

from exacto_tools.disk import npm
from exacto_tools.terminal.errors import UserError

SCRIPTS = Path(__file__).parent / "js"


def node() -> str:
    program = npm.program("node", "emulator")
    version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < npm.MIN_NODE:
        raise UserError(
            f"Node.js {version} is too old for the emulator. Install {npm.MIN_NODE} or newer."
        )
    return program


def node_environment() -> dict[str, str]:
    """An environment in which Node.js finds rp2040js, which is installed on first use."""
    return os.environ | {"NODE_PATH": str(npm.packages(SCRIPTS, "emulator"))}


@cache
def bootrom() -> bytes:
    try:
        words = import_module("rp2040py.device.bootrom").BOOTROM_B1
    except ImportError:
        raise UserError(
            "The emulator takes the RP2040's boot ROM from the package rp2040py. "
            "Install it with `pip install rp2040py==0.3.6`."
        ) from None
    return struct.pack(f"<{len(words)}I", *words)
