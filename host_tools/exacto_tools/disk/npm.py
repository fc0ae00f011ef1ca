"""Finds Node.js, and installs pinned packages from npm into the user's cache."""

import shutil
import subprocess
from functools import partial
from pathlib import Path

from exacto_tools.disk import downloads
from exacto_tools.terminal.errors import UserError

MIN_NODE = 18
TIMEOUT_S = 180


def program(name: str, tool: str) -> str:
    """The path of `node` or `npm`. `tool` is what needs the program, such as "emulator"."""
    found = shutil.which(name)
    if not found:
        raise UserError(
            f"The {tool} needs `{name}`, which is not on the PATH. "
            f"Install Node.js {MIN_NODE} or newer, with npm."
        )
    return found


def packages(project: Path, tool: str) -> Path:
    """The node_modules for the package-lock.json in `project`, installed on first use."""
    install = partial(_install, project, tool)
    return downloads.folder_for(tool, project / "package-lock.json", install)


def _install(project: Path, tool: str, scratch: Path) -> Path:
    command = [program("npm", tool), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    what = f"the {tool}'s packages"
    cure = "This first run needs the npm registry: check the network and try again."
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
    return scratch / "node_modules"
