"""What the browser has in place of a CIRCUITPY drive."""

import gzip
import json
from pathlib import Path

from exacto_tools import payload
from exacto_tools.payload import assembly, bytecode
from exacto_tools.payload.modules import ENTRY_POINTS
from exacto_tools.web.views import TABLE, views

DEVICE_CODE = Path(__file__).parent / "device"
_ON_THE_DRIVE = "lib/exacto_tools/web/device/"


def build() -> dict[str, bytes]:
    """Content by path: what a flash installs for each view, and device/."""
    sources = {path.name: path.read_bytes() for path in sorted(DEVICE_CODE.glob("[!.]*.py"))}
    callers = {name: source for name, source in sources.items() if b"from exacto." in source}
    files = assembly.program(views()[TABLE], payload.Form.BYTECODE, callers)
    for name, source in sources.items():
        path = _ON_THE_DRIVE + name
        files[path.removesuffix(".py") + ".mpy"] = bytecode.compiled(source, path)
    for view in views().values():
        for path, content in assembly.boards_data(view).items():
            # Where two views differ in their pictures or words, one has all of the other's.
            files[path] = max(files.get(path, b""), content, key=len)
    return {
        path: bytecode.for_micropython(content) if path.endswith(".mpy") else content
        for path, content in sorted(files.items())
        if path not in ENTRY_POINTS
    }


def packed(files: dict[str, bytes]) -> bytes:
    """For js/drive.js: a line of JSON with each file's size by its path, and then the files."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)
