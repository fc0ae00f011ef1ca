"""Which attributes are more than one class's own business."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeGuard

from exacto_tools.payload.slim.source import Program, Source, bound_in


def shared_attributes(program: Program) -> set[str]:
    """All but those that a class sets itself, and reaches only through `self`."""
    shared: set[str] = set()
    own: set[ast.Attribute] = set()
    for source in program.sources:
        for kind in source.every(ast.ClassDef):
            its_own = members(kind)
            own.update(node for node in _on_self(kind) if node.attr in its_own)
            for ancestor in _ancestors(kind, source, program):
                # A base that we cannot read may use any of the class's names.
                shared |= members(ancestor or kind)
    for source in program.sources:
        shared.update(node.attr for node in source.every(ast.Attribute) if node not in own)
    return shared


def members(kind: ast.ClassDef) -> set[str]:
    stored = (node.attr for node in _on_self(kind) if isinstance(node.ctx, ast.Store))
    return {*bound_in(kind), *stored}


@lru_cache(maxsize=1000)
def _on_self(kind: ast.ClassDef) -> list[ast.Attribute]:
    found: list[ast.Attribute] = []
    for method in kind.body:
        match method:
            case ast.FunctionDef(args=ast.arguments(args=[ast.arg(arg="self") as first, *_])):
                nodes = list(ast.walk(method))
                if not any(_rebinds_self(node) for node in nodes if node is not first):
                    found += filter(_is_on_self, nodes)
    return found


def _rebinds_self(node: ast.AST) -> bool:
    match node:
        case ast.arg(arg="self") | ast.Name(id="self", ctx=ast.Store()):
            return True
    return False


def _is_on_self(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "self"


def _ancestors(
    kind: ast.ClassDef, source: Source, program: Program
) -> Iterator[ast.ClassDef | None]:
    """None stands for one that is built in, or that cannot be told without running the code."""
    seen, waiting = {kind}, [(kind, source)]
    while waiting:
        child, home = waiting.pop()
        for base in child.bases:
            found = _class_named(base.id, home, program) if isinstance(base, ast.Name) else None
            yield found[0] if found else None
            if found and found[0] not in seen:
                seen.add(found[0])
                waiting.append(found)


def _class_named(name: str, source: Source, program: Program) -> tuple[ast.ClassDef, Source] | None:
    """One that the module defines, or imports from the module that does."""
    if source.bindings[name] != 1:
        return None
    for statement in source.every(ast.ImportFrom):
        for alias in statement.names:
            origin = program.modules.get(source.origin(statement))
            if origin and (alias.asname or alias.name) == name:
                return _defined(alias.name, origin)
    return _defined(name, source)


def _defined(name: str, source: Source) -> tuple[ast.ClassDef, Source] | None:
    for node in source.tree.body:
        if isinstance(node, ast.ClassDef) and node.name == name and source.bindings[name] == 1:
            return node, source
    return None
