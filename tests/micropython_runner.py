"""Run a script under a real MicroPython, with firmware/lib importable.

conda-forge's build is used where micromamba is on PATH, and otherwise the site's
WebAssembly build. EXACTO_MICROPYTHON=native or wasm insists on one.
"""

import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from places import ROOT
from tool_cache import InstallError, installed, unavailable

from exacto_tools.terminal.errors import UserError
from exacto_tools.web import site

LIB = ROOT / "firmware" / "lib"
_NATIVE = "1.29.0"


class MicroPythonError(AssertionError):
    """The script failed. The message holds its traceback."""


def run(script_path, *args, heap=None, lib=LIB):
    """What the script printed. `sys.argv[1:]` is `args`, and the working folder is the checkout.

    Imports come from `lib`. `heap` is in bytes, and holds only if `limits_heap()`.
    The WebAssembly build reads copies of `lib`, boards_data/, the script's neighbouring .py files
    and any file named in `args`.
    """
    script, args = Path(script_path).resolve(), [str(arg) for arg in args]
    kind, program = _interpreter()
    job = None
    if kind == "native":
        command = [program, *(["-X", f"heapsize={heap}"] if heap else []), script, *args]
    else:
        command = ["node", Path(__file__).with_name("micropython_wasm.mjs"), program]
        job = _wasm_job(script, args, lib)
    result = subprocess.run(
        command,
        input=job or "",
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env={**os.environ, "MICROPYPATH": str(lib)},
        timeout=300,
    )
    if result.returncode:
        raise MicroPythonError(f"{script.name} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def limits_heap():
    """The WebAssembly build's heap grows on demand."""
    return _interpreter()[0] == "native"


def _native():
    create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge"]
    folder = installed(
        f"micropython-{_NATIVE}", lambda folder: [*create, "-p", folder, f"micropython={_NATIVE}"]
    )
    return folder / "bin" / "micropython"


def _wasm():
    if not shutil.which("node"):
        raise InstallError("node is not on PATH")
    try:
        return site.micropython_package() / "micropython.mjs"
    except UserError as error:
        raise InstallError(error) from None


@cache
def _search(only):
    reasons = []
    for kind, find in (("native", _native), ("wasm", _wasm)):
        if only in ("", kind):
            try:
                return (kind, find()), ""
            except InstallError as error:
                reasons.append(str(error))
    return None, "; ".join(reasons) or "EXACTO_MICROPYTHON must be native or wasm"


def _interpreter():
    found, reasons = _search(os.environ.get("EXACTO_MICROPYTHON", ""))
    return found or unavailable(f"No MicroPython: {reasons}")


def _wasm_job(script, args, lib):
    def inside(path):
        return "/" + path.relative_to(path.anchor).as_posix()

    named = {arg: ROOT / arg for arg in args if os.path.isfile(ROOT / arg)}
    files = [
        *lib.rglob("*.py"),
        *lib.rglob("*.mpy"),
        *(ROOT / "boards_data").glob("*.*"),
        *script.parent.glob("*.py"),
        *named.values(),
    ]
    return json.dumps(
        {
            "files": {inside(path): str(path) for path in files},
            "argv": [
                inside(script),
                *(inside(named[arg]) if arg in named else arg for arg in args),
            ],
            "path": [inside(script.parent), inside(lib)],
            "cwd": inside(ROOT),
        }
    )
