"""Writes a constant's value where its name stood, in its own module and in those that import it.

A constant is a global in capitals that is set once, to whole numbers, text or tuples of them.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from exacto_tools.payload.slim import reach
from exacto_tools.payload.slim.source import SHARED_LETTERS, Edit, Program, Source

# These give the same on a computer as on a device. Nothing with floats does.
PURE = {function.__name__: function for function in (chr, len, max, min, ord, range)}
_UNSURE = (ast.Attribute, ast.Div, ast.Pow, ast.JoinedStr, ast.Lambda, ast.NamedExpr, ast.Compare)
_UNORDERED = (ast.Set, ast.SetComp, ast.Dict, ast.DictComp)


def with_constants_written_out(program: Program) -> Program:
    constants = _Constants(program)
    return program.each(lambda source: source.edited(_edits(source, constants.of(source))))


def targets(statement: ast.stmt) -> list[str]:
    """The variables of `A = ...` or `A, B = ...`. Nothing for any other statement."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return [name] if statement.value else []
        case ast.Assign(targets=[ast.Tuple(elts=parts)]):
            names = [part.id for part in parts if isinstance(part, ast.Name)]
            return names if len(names) == len(parts) > 1 else []
    return []


def _edits(source: Source, values: dict[str, Any]) -> Iterator[Edit]:
    for statement in source.tree.body:
        names = targets(statement)
        if names and values.keys() >= set(names):  # one by one, so that each can go by itself
            yield statement, "; ".join(f"{name} = {values[name]!r}" for name in names)
    imported = {alias.asname or alias.name for alias in source.every(ast.alias)}
    for node in source.every(ast.Name):
        if node.id not in values or not isinstance(node.ctx, ast.Load):
            continue
        # A maker may set a driver's constant, so the driver must go on reading it.
        settable = reach.is_public(source) and not node.id.startswith("_")
        if not settable and (node.id not in imported or _is_small(values[node.id])):
            yield node, repr(values[node.id])


class _Constants:
    def __init__(self, program: Program) -> None:
        self._modules = program.modules
        self._known: dict[str, dict[str, Any]] = {}
        self._may_change = reach.out_of_sight(program) | {
            node.attr
            for source in program.sources + program.callers
            for node in source.every(ast.Attribute)
            if not isinstance(node.ctx, ast.Load)
        }

    def of(self, source: Source) -> dict[str, Any]:
        if source.module not in self._known:
            values = self._known[source.module] = {}  # now, in case imports go round in a ring
            for statement in () if source.is_library else source.tree.body:
                for name, value in self._set_by(statement, source, values):
                    once = source.bindings[name] == 1 and name not in self._may_change
                    if once and name.isupper() and _is_plain(value):
                        values[name] = value
        return self._known[source.module]

    def _set_by(
        self, statement: ast.stmt, source: Source, values: dict[str, Any]
    ) -> list[tuple[str, Any]]:
        if isinstance(statement, ast.ImportFrom):
            origin = self._modules.get(source.origin(statement))
            theirs = self.of(origin) if origin else {}
            known = [alias for alias in statement.names if alias.name in theirs]
            return [(alias.asname or alias.name, theirs[alias.name]) for alias in known]
        names = targets(statement)
        if names and isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
            functions = {name: PURE[name] for name in PURE if name not in source.bindings}
            with suppress(Exception):  # it needs more than we know, or is for the device to report
                value = _evaluated(statement.value, functions | values)
                return list(zip(names, value if len(names) > 1 else [value], strict=True))
        return []


def _evaluated(expression: ast.expr, known: dict[str, Any]) -> Any:
    for node in ast.walk(expression):
        if isinstance(node, _UNSURE + _UNORDERED):
            raise ValueError("A device may work it out differently, or in another order.")
        if isinstance(node, ast.Constant) and not _is_plain(node.value):
            raise ValueError("A device's floats are coarser.")
    return eval(compile(ast.Expression(expression), "", "eval"), {"__builtins__": {}} | known)


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return isinstance(value, int | str | bytes)


def _is_small(value: object) -> bool:
    return isinstance(value, int) or (isinstance(value, str) and len(value) <= SHARED_LETTERS)
