"""Run mypy in a world that holds only one CircuitPython release and the shipped libraries."""

import ast
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import circuitpython_names
import circuitpython_stubs
import mypy

from exacto_tools.devices.catalogue import devices
from exacto_tools.disk import paths

_LIBRARIES = ("adafruit_display_shapes", "adafruit_displayio_layout", "circuitpython_typing")
_CONFIG = """
[mypy]
mypy_path = world
custom_typeshed_dir = typeshed
no_site_packages = True
follow_imports = silent
follow_imports_for_stubs = True
check_untyped_defs = True
cache_dir = {nowhere}
"""


def errors(release, folder, extra_files):
    """mypy's errors by file name, for the firmware and for `extra_files` (name to source)."""
    _build_world(release, folder / "world")
    _narrow_typeshed(folder / "typeshed")
    shutil.copytree(paths.PACKAGE, folder / "exacto", ignore=shutil.ignore_patterns("*.pyc"))
    # Renamed, since code.py would hide a module of the standard library.
    sources = {f"top_{path.name}": path.read_text("utf-8") for path in paths.FIRMWARE.glob("*.py")}
    sources |= extra_files
    for name, source in sources.items():
        (folder / name).write_text(source, "utf-8")
    (folder / "mypy.ini").write_text(_CONFIG.format(nowhere=os.devnull))
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file", "mypy.ini", "exacto", *sources],
        cwd=folder,
        env={key: value for key, value in os.environ.items() if key != "MYPYPATH"},
        capture_output=True,
        text=True,
    )
    assert result.returncode in (0, 1) and "checked" in result.stdout, result.stdout + result.stderr
    found = {}
    for name, message in re.findall(r"^(\S+?):(\d+: error: .*)", result.stdout, re.MULTILINE):
        found.setdefault(name, []).append(message)
    return found


def _build_world(release, world):
    stubs = circuitpython_stubs.folder(release)
    builds = [
        circuitpython_stubs.build(board_id, release)
        for device in devices().values()
        for board_id in device.board_ids
        if circuitpython_stubs.supports(release, board_id)
    ]
    for module in {"micropython"}.union(*(build.modules for build in builds)) - {"board"}:
        if (stubs / f"{module}-stubs").is_dir() and module not in sys.stdlib_module_names:
            shutil.copytree(stubs / f"{module}-stubs", world / module)
    for name in _LIBRARIES:
        shutil.copytree(importlib.util.find_spec(name).submodule_search_locations[0], world / name)
    for name in ("adafruit_focaltouch", "adafruit_ticks", "adafruit_touchscreen"):
        shutil.copy(importlib.util.find_spec(name).origin, world)
    # Every build's pins at once: test_imports_exist.py holds each build to its own.
    every = [
        circuitpython_stubs.build(one) for info in devices().values() for one in info.board_ids
    ]
    pins = sorted({f"{pin}: Pin" for build in every for pin in build.pins})
    head = ["from busdisplay import BusDisplay", "from microcontroller import Pin"]
    (world / "board.pyi").write_text(
        "\n".join([*head, "board_id: str", "DISPLAY: BusDisplay", *pins])
    )
    if not (world / "micropython").exists():
        (world / "micropython.pyi").write_text("def const(value: int) -> int: ...")


def _narrow_typeshed(typeshed):
    """A copy of mypy's standard library, in which methods that CircuitPython lacks are errors."""
    shutil.copytree(Path(mypy.__file__).parent / "typeshed", typeshed)
    for dotted, present in circuitpython_names.METHODS.items():
        module, name = dotted.split(".")
        lacking = {word for word in dir(getattr(__import__(module), name)) if word[0] != "_"}
        path = typeshed / "stdlib" / f"{module}.pyi"
        path = path if path.exists() else typeshed / "stdlib" / module / "__init__.pyi"
        path.write_text(_without(path.read_text("utf-8"), name, lacking - present), "utf-8")


def _without(stub, class_name, methods):
    """Each is redefined ahead of the real one, which also hides an inherited method."""
    lines = stub.splitlines()
    for node in ast.parse(stub).body:
        if isinstance(node, ast.ClassDef) and node.name == class_name:
            first = node.body[0]
            top = min(part.lineno for part in [first, *getattr(first, "decorator_list", ())])
            lines[top - 1 : top - 1] = [f"    {name}: NotOnCircuitPython" for name in methods]
    return "\n".join([*lines, "class NotOnCircuitPython: ...", ""])
