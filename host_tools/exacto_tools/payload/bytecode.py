"""Compiles a module to CircuitPython's `.mpy`, with MicroPython's compiler.

The two formats differ only in their first byte, in how they mark `async` functions, and in
native code. So we change that byte, and refuse source that uses the other two.
"""

import ast
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from exacto_tools.terminal.errors import UserError

NEWEST_CIRCUITPYTHON = 10  # a later major version is free to change the format
MICROPYTHON_HEADER = b"M\x06\x00\x1f"  # format 6, no native code, 31-bit small integers
CIRCUITPYTHON_MARK = b"C"

_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
_NATIVE = ("micropython.native", "micropython.viper", "micropython.asm_")


@cache
def compiled(source: bytes, name: str, with_lines: bool = True) -> bytes:
    """`name` is its path. A traceback gives the module's name, which the heap holds anyway."""
    _refuse_what_differs(source, name)
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    with TemporaryDirectory() as folder:
        plain, packed = Path(folder, "module.py"), Path(folder, "module.mpy")
        plain.write_bytes(source)
        level = "-O0" if with_lines else "-O3"  # which leaves out line numbers and assertions
        compiler = _mpy_cross().run(
            level, "-s", module, "-o", packed, plain, stderr=subprocess.PIPE, text=True
        )
        complaint = compiler.communicate()[1].replace(str(plain), name)
        if compiler.returncode:
            raise UserError(f"{name} does not compile for a device. Correct it:\n{complaint}")
        code = packed.read_bytes()
    if not code.startswith(MICROPYTHON_HEADER):
        raise UserError(
            "The installed mpy-cross makes bytecode that CircuitPython cannot load. "
            "Install Exacto again to get the right version, or give --source."
        )
    return CIRCUITPYTHON_MARK + code[1:]


def for_micropython(code: bytes) -> bytes:
    """What `compiled` gave, with its first byte changed back."""
    return MICROPYTHON_HEADER[:1] + code[1:]


def _mpy_cross() -> ModuleType:
    try:
        import mpy_cross
    except ImportError:
        raise UserError(
            "This needs mpy-cross, which has no build for Python on Windows on Arm. Install Exacto "
            "with the x64 Python from python.org, which runs there too. Or flash with --source, "
            "which is slower and too large for a PyBadge, PyGamer or CLUE."
        ) from None
    return mpy_cross


def _refuse_what_differs(source: bytes, name: str) -> None:
    for node in ast.walk(ast.parse(source, name)):
        if isinstance(node, _ASYNC):
            feature = "async"
        elif isinstance(node, ast.FunctionDef) and any(
            ast.unparse(decorator).startswith(_NATIVE) for decorator in node.decorator_list
        ):
            feature = "native code"
        else:
            continue
        raise UserError(
            f"{name}, line {node.lineno}, uses {feature}, which we cannot compile for "
            "CircuitPython. Write it another way, or give --source."
        )
