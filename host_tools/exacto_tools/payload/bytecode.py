"""Compiles a module to CircuitPython's `.mpy`, with MicroPython's compiler.

The two formats differ only in their first byte, in how they mark `async` functions, and in
native code. So we change that byte, and refuse source that uses the other two.
"""

import ast
import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from exacto_tools.errors import UserError

NEWEST_CIRCUITPYTHON = 10  # a later major version is free to change the format
MICROPYTHON_HEADER = b"M\x06\x00\x1f"  # format 6, no native code, 31-bit small integers
CIRCUITPYTHON_MARK = b"C"

_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
_LITERAL = rb'(?:\d\w*|b?"[^"\n]*")'  # a whole number or a string
_PRIVATE_CONSTANT = re.compile(
    rb"(?m)^(_[A-Z][A-Z_0-9]*) = (%s|\((?:%s, )+%s\))(?= *(?:#|\r?$))"
    % (_LITERAL, _LITERAL, _LITERAL)
)
_NATIVE = ("micropython.native", "micropython.viper", "micropython.asm_")


@cache
def compiled(source: bytes, name: str) -> bytes:
    """`name` is what tracebacks will call the file."""
    _refuse_what_differs(source, name)
    with TemporaryDirectory() as folder:
        plain, packed = Path(folder, "module.py"), Path(folder, "module.mpy")
        plain.write_bytes(_with_fewer_names(source) if name.startswith("exacto/") else source)
        compiler = mpy_cross.run("-s", name, "-o", packed, plain, stderr=subprocess.PIPE, text=True)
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


def _with_fewer_names(source: bytes) -> bytes:
    """Each global name stays on the device's heap for good. The compiler can do without some.

    It drops what stands under `if False`, and writes out a private `const()` where it is used.
    No line moves.
    """
    source = source.replace(b"\nif TYPE_CHECKING:", b"\nif False:")
    if source.count(b"TYPE_CHECKING") == 1:
        source = source.replace(b"\nTYPE_CHECKING = False", b"\n")
    names = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)]
    return _PRIVATE_CONSTANT.sub(lambda line: _as_const(line, names), source)


def _as_const(line: re.Match[bytes], names: list[ast.Name]) -> bytes:
    """A `const()` exists only below its line, and cannot be set again."""
    name, value = line.groups()
    defined_at = line.string.count(b"\n", 0, line.start()) + 1
    others = [node for node in names if node.id == name.decode() and node.lineno != defined_at]
    only_read_below = all(
        isinstance(node.ctx, ast.Load) and node.lineno > defined_at for node in others
    )
    return b"%s = const(%s)" % (name, value) if others and only_read_below else line[0]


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
