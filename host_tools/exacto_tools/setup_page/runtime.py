"""Python for the page: Pyodide, and a zip with these tools and the libraries that they import."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path

import msgspec

from exacto_tools.devices import catalogue
from exacto_tools.disk import downloads, npm, paths
from exacto_tools.flash import bundle_file
from exacto_tools.pages import look
from exacto_tools.payload import modules, words
from exacto_tools.setup_page.browser import prepared
from exacto_tools.terminal.errors import UserError

SCRIPTS = Path(__file__).parent / "js"
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"  # those of the Pyodide in package.json
PLAIN_LIBRARIES = (
    *("anyascii", "babel", "beautifulsoup4", "jinja2", "markupsafe", "soupsieve"),
    *("tabulate", "tomli", "tomlkit", "typing_extensions"),
)
_PYODIDE_FILES = {  # some hosts do not know that a .mjs file is JavaScript
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    **{name: name for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")},
}
# Pyodide's package holds no licence file.
_PYODIDE_NOTICE = """Pyodide, unchanged, under the Mozilla Public License 2.0: \
https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. It holds Python, Copyright (c) 2001 Python \
Software Foundation, under the licence at https://docs.python.org/3/license.html.
"""


def files() -> dict[str, bytes]:
    package = npm.packages(SCRIPTS, "set-up page") / "pyodide"
    pyodide = {name: (package / source).read_bytes() for name, source in _PYODIDE_FILES.items()}
    libraries = [*map(metadata.distribution, PLAIN_LIBRARIES), *_compiled_libraries()]
    tools = _our_sources() | {
        f"libraries/{path}": path.read_binary()
        for library in libraries
        for path in library.files or ()
        if _is_needed(path)
    }
    return pyodide | {"tools.zip": bundle_file.zipped(tools), "licences.txt": _notices(libraries)}


def _our_sources() -> dict[str, bytes]:
    """Laid out as in a checkout, so that `disk.paths` finds its way."""
    places = {
        "firmware/lib/exacto": paths.PACKAGE,
        "host_tools/exacto_tools": paths.TOOLS,
        "boards_data": paths.BOARDS_DATA,
    }
    sources = {
        f"{place}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for place, folder in places.items()
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file()
        and not {"__pycache__", "js", "bundled"} & {*path.relative_to(folder).parts}
    }
    built_ins = {
        name: sorted(modules.hideable_by_files(device))
        for name, device in catalogue.devices().items()
    }
    path = f"host_tools/exacto_tools/{prepared.FILE.relative_to(paths.TOOLS).as_posix()}"
    return sources | {path: msgspec.json.encode(prepared.Prepared(look.for_pages(), built_ins))}


def _is_needed(path: metadata.PackagePath) -> bool:
    if path.parts[0] == ".." or path.parts[0].endswith(".dist-info") or path.suffix == ".pyc":
        return False
    if path.parent.name == "locale-data":  # Babel has 30 MB of them
        return path.stem in ("root", *words.codes())
    return path.suffix not in (".so", ".pyd") or "emscripten" in path.name


def _compiled_libraries() -> list[metadata.Distribution]:
    folder = downloads.folder_for("wheels", REQUIREMENTS, _install)
    return list(metadata.distributions(path=[str(folder)]))


def _install(scratch: Path) -> Path:
    target = scratch / "wheels"
    command = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:"]
    command += ["--platform", PLATFORM, "--python-version", PYTHON]
    command += ["--requirement", str(REQUIREMENTS), "--target", str(target)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        complaint = result.stderr.strip().rpartition("\n")[2]
        raise UserError(
            f"pip could not install the set-up page's packages ({complaint}). This first run "
            "needs PyPI: check the network and try again."
        )
    return target


def _notices(libraries: list[metadata.Distribution]) -> bytes:
    notices = [f"Exacto\n\n{paths.LICENSE.read_text(encoding='utf-8')}", _PYODIDE_NOTICE]
    notices += [
        f"{library.name} {library.version}\n\n{path.read_text()}"
        for library in libraries
        for path in library.files or ()
        if path.name.startswith("LICENSE")
    ]
    return "\n\n".join(notices).encode()
