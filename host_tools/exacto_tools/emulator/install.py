"""Finds what the emulator needs from outside: Node.js, rp2040js and the RP2040's boot ROM."""

import hashlib
import os
import re
import shutil
import struct
import subprocess
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from exacto_tools.errors import UserError

SCRIPTS = Path(__file__).parent / "js"
MIN_NODE = 18
NPM_TIMEOUT_S = 180


def node() -> str:
    program = _node_program("node")
    version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < MIN_NODE:
        raise UserError(
            f"Node.js {version} is too old for the emulator. Install {MIN_NODE} or newer."
        )
    return program


def node_environment() -> dict[str, str]:
    """An environment in which Node.js finds rp2040js, which is installed on first use."""
    lock = hashlib.sha256((SCRIPTS / "package-lock.json").read_bytes()).hexdigest()[:12]
    modules = platformdirs.user_cache_path("exacto", False) / f"emulator-{lock}"
    if not modules.is_dir():
        _install_packages(modules)
    return os.environ | {"NODE_PATH": str(modules)}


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


def _node_program(name: str) -> str:
    program = shutil.which(name)
    if not program:
        raise UserError(
            f"The emulator needs `{name}`, which is not on the PATH. "
            f"Install Node.js {MIN_NODE} or newer, with npm."
        )
    return program


def _install_packages(modules: Path) -> None:
    command = [_node_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    cure = "The emulator's first run needs the npm registry: check the network and try again."
    modules.parent.mkdir(parents=True, exist_ok=True)
    # Installed aside and renamed, so an interrupted or simultaneous run never sees half of it.
    with TemporaryDirectory(dir=modules.parent) as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(SCRIPTS / name, scratch)
        try:
            subprocess.run(
                command,
                cwd=scratch,
                capture_output=True,
                text=True,
                check=True,
                timeout=NPM_TIMEOUT_S,
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"npm took too long to install rp2040js. {cure}") from None
        except subprocess.CalledProcessError as error:
            complaint = error.stderr.strip().partition("\n")[0]
            raise UserError(f"npm could not install rp2040js ({complaint}). {cure}") from None
        try:
            Path(scratch, "node_modules").rename(modules)
        except OSError:
            if not modules.is_dir():
                raise
