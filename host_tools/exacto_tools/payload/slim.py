"""Source without what the device would only skip: comments, docstrings, annotations, spaces.

Licence headers stay. Every statement keeps its line number, so that a traceback from the device
matches the checkout.
"""

import ast
import io
import re
import tokenize
from functools import cache
from itertools import pairwise

Place = tuple[int, int]  # line from 1, and byte from 0


@cache
def slim(source: bytes) -> bytes:
    lines = [bytearray(line) for line in source.splitlines()]
    tree = ast.parse(source)
    cuts = [cut for node in ast.walk(tree) for cut in _cuts(node, lines)] + _comments_and_spaces(
        source
    )
    for (first, start), (last, end) in cuts:
        for number in range(first, last + 1):
            line = lines[number - 1]
            low, high = start if number == first else 0, end if number == last else len(line)
            line[low:high] = bytes(
                len(line[low:high])
            )  # marked, so that later cuts keep their places
    kept = (bytes(line).replace(b"\0", b"").rstrip() for line in lines)
    text = b"".join(
        re.sub(rb"^(    )+", lambda indent: indent[0][::4], line) + b"\n" for line in kept
    )
    # Anything unusual, such as a string over several lines, is shipped as it stands.
    try:
        return text.rstrip() if _meaning(text) == _meaning(source) else source
    except SyntaxError:
        return source


def _start(node: ast.expr | ast.stmt | ast.arg) -> Place:
    return (node.lineno, node.col_offset)


def _end(node: ast.expr | ast.stmt | ast.arg) -> Place:
    return (node.end_lineno or 0, node.end_col_offset or 0)


def _is_for_readers(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())) | ast.AnnAssign(value=None):
            return True
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]) | ast.Assign([ast.Name("TYPE_CHECKING")]):
            return True
    return False


def _cuts(node: ast.AST, lines: list[bytearray]) -> list[tuple[Place, Place]]:
    cuts = []
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
        idle = [statement for statement in node.body if _is_for_readers(statement)]
        if len(idle) < len(node.body) or isinstance(node, ast.Module):
            cuts += [(_start(statement), _end(statement)) for statement in idle]
    if isinstance(node, ast.arg) and node.annotation:
        cuts.append(((node.lineno, node.col_offset + len(node.arg)), _end(node)))
    if isinstance(node, ast.AnnAssign) and node.value:
        cuts.append((_end(node.target), _end(node.annotation)))
    if isinstance(node, ast.FunctionDef) and node.returns:
        line, column = _start(node.returns)
        if lines[line - 1][:column].endswith(b" -> ") and node.returns.end_lineno == line:
            cuts.append(((line, column - 4), _end(node.returns)))
    return cuts


def _comments_and_spaces(source: bytes) -> list[tuple[Place, Place]]:
    def place(token: tokenize.TokenInfo, at: tuple[int, int]) -> Place:
        return (at[0], len(token.line[: at[1]].encode()))

    cuts = []
    for before, token in pairwise(tokenize.tokenize(io.BytesIO(source).readline)):
        same_line = before.start[0] == token.start[0] and before.string.strip()
        if token.type == tokenize.COMMENT and "SPDX-" not in token.string:
            cuts.append((place(token, token.start), place(token, token.end)))
        elif same_line and tokenize.OP in (before.type, token.type):
            cuts.append((place(token, before.end), place(token, token.start)))
    return cuts


def _meaning(source: bytes) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        for field in ("body", "orelse", "finalbody"):
            if isinstance(statements := getattr(node, field, None), list):
                statements[:] = [
                    ast.Assign([one.target], one.value)
                    if isinstance(one, ast.AnnAssign) and one.value
                    else one
                    for one in statements
                    if not _is_for_readers(one)
                ]
    return ast.dump(tree)
