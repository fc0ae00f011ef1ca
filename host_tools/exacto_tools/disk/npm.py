"""Finds Node.js, and installs pinned packages from npm into the user's cache."""

import hashlib
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from exacto_tools.terminal.errors import UserError

MIN_NODE = 18
TIMEOUT_S = 180


def program(name: str, user: str) -> str:
    """The path of `node` or `npm`. `user` is what needs it, such as "emulator"."""
    found = shutil.which(name)
    if not found:
        raise UserError(
            f"The {user} needs `{name}`, which is not on the PATH. "
            f"Install Node.js {MIN_NODE} or newer, with npm."
        )
    return found


def packages(project: Path, user: str) -> Path:
    """The node_modules for the package-lock.json in `project`, installed on first use."""
    lock = hashlib.sha256((project / "package-lock.json").read_bytes()).hexdigest()[:12]
    modules = platformdirs.user_cache_path("exacto", False) / f"{user}-{lock}"
    if not modules.is_dir():
        _install(project, modules, user)
    return modules


def _install(project: Path, modules: Path, user: str) -> None:
    command = [program("npm", user), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    what = f"the {user}'s packages"
    cure = "This first run needs the npm registry: check the network and try again."
    modules.parent.mkdir(parents=True, exist_ok=True)
    # Installed aside and renamed, so an interrupted or simultaneous run never sees half of it.
    with TemporaryDirectory(dir=modules.parent) as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(project / name, scratch)
        try:
            subprocess.run(
                command, cwd=scratch, capture_output=True, text=True, check=True, timeout=TIMEOUT_S
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"npm took too long to install {what}. {cure}") from None
        except subprocess.CalledProcessError as error:
            complaint = error.stderr.strip().partition("\n")[0]
            raise UserError(f"npm could not install {what} ({complaint}). {cure}") from None
        try:
            Path(scratch, "node_modules").rename(modules)
        except OSError:
            if not modules.is_dir():
                raise
