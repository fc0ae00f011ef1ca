"""What CircuitPython would run or import in place of the game's own (py/builtinimport.c).

code.txt comes before code.py, the top of the drive before lib/, a folder before a module, and a
module's source before its bytecode. Some built-in modules come after all of those.
"""

import posixpath
from collections.abc import Collection

from exacto_tools.connection.drive import Contents
from exacto_tools.flash import guard
from exacto_tools.flash.drive_paths import parents

MODULE_ENDINGS = (".py", ".mpy")
# How the entry points of a source bundle begin, since unpacking a zip deletes nothing.
LIB_FIRST = b"""import sys

sys.path.insert(0, "/lib")  # or an earlier bundle's bytecode, in /exacto, would run instead

"""


def puts_lib_first(contents: Contents) -> bool:
    return contents.start("code.py", len(LIB_FIRST)) == LIB_FIRST


def shadowing(
    contents: Contents, ours: list[str], built_ins: Collection[str], lib_first: bool = False
) -> list[str]:
    """`ours` has the game's paths, and `built_ins` those of its imports that a file can hide."""
    ours = [path.lower() for path in ours]
    modules = [path for path in ours if "/" in path and path.endswith(MODULE_ENDINGS)]
    stems = {posixpath.splitext(path)[0] for path in modules}

    # Nothing may have one of these names, be it a folder, source or bytecode.
    taken = {stem.split("/")[1] for stem in stems if stem.startswith("lib/") and not lib_first}
    taken |= {folder + name for name in built_ins for folder in ("", "lib/")}
    # We leave out an empty __init__, and someone else's would run with each import.
    packages = {folder for path in modules for folder in parents(path)} - {"lib"}
    left_out = {f"{package}/__init__" for package in packages} - stems

    as_folders = taken | stems
    as_files = {stem + ending for stem in taken | left_out for ending in MODULE_ENDINGS}
    as_files |= {path.removesuffix(".mpy") + ".py" for path in modules if path.endswith(".mpy")}
    return [
        path
        for path, size in contents.sizes.items()
        if path.lower() in (as_folders if size is None else as_files)
        or (path.lower() == guard.PATH and not guard.is_up(contents))
    ]
