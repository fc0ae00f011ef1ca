"""A module's text and syntax tree, and edits to it that move no line."""

import ast
import codecs
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, TypeVar

from exacto_tools.terminal.errors import UserError

Node = TypeVar("Node", bound=ast.AST)
Edit = tuple[ast.stmt | ast.expr, str]  # a node, and the one line of code that replaces it

NOTHING = '""'  # in place of a statement or an annotation, the compiler makes no code of it
SHARED_LETTERS = 10  # the compiler keeps a string up to this length as it keeps a name

# Where a syntax tree holds a name as plain text.
_NAME_FIELDS = frozenset(("id", "attr", "arg", "name", "asname", "module", "names"))


@dataclass(frozen=True)
class Source:
    path: str  # under lib/
    text: bytes

    @property
    def module(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    @property
    def is_library(self) -> bool:
        return not self.path.startswith("exacto/")

    @cached_property
    def tree(self) -> ast.Module:
        try:
            return ast.parse(self.text, self.path)
        except SyntaxError as error:
            raise UserError(f"{self.path}, line {error.lineno}: {error.msg}. Correct it.") from None

    def every(self, kind: type[Node]) -> list[Node]:
        return self._nodes[kind]

    @cached_property
    def _nodes(self) -> dict[type, list[Any]]:
        nodes = defaultdict(list)
        for node in ast.walk(self.tree):
            nodes[type(node)].append(node)
        return nodes

    @cached_property
    def names(self) -> set[str]:
        return names_in(self.tree)

    @cached_property
    def bindings(self) -> Counter[str]:
        """How many places give each variable a value, in any scope."""
        kinds = (ast.Name, ast.arg, ast.FunctionDef, ast.ClassDef, ast.ExceptHandler, ast.alias)
        nodes = (node for kind in kinds for node in self._nodes[kind])
        return Counter(name for node in nodes for name in _bound_by(node))

    @cached_property
    def globals(self) -> list[str]:
        return bound_in(self.tree)

    def origin(self, statement: ast.ImportFrom) -> str:
        """The full name of the module that it imports from."""
        package = self.path.split("/")[: -statement.level] if statement.level else []
        return ".".join(package + ([statement.module] if statement.module else []))

    def edited(self, edits: Iterable[Edit]) -> "Source":
        """An edit inside another is dropped."""
        text = self.text.removeprefix(codecs.BOM_UTF8)
        starts = [0, 0, *accumulate(map(len, text.splitlines(keepends=True)))]
        pieces, done = [], 0
        for node, code in sorted(edits, key=lambda edit: _start(edit[0])):
            line, column = _start(node)
            if starts[line] + column >= done:
                assert node.end_lineno is not None and node.end_col_offset is not None
                pieces.append(text[done : starts[line] + column])
                pieces.append(_filling(node, code, "\n" * (node.end_lineno - line)).encode())
                done = starts[node.end_lineno] + node.end_col_offset
        return source_of(self.path, b"".join(pieces) + text[done:]) if pieces else self


@lru_cache(maxsize=1000)
def source_of(path: str, text: bytes) -> Source:
    """Devices have most files in common, so each text is parsed once for all of them."""
    return Source(path, text)


@dataclass(frozen=True)
class Program:
    sources: tuple[Source, ...]
    callers: tuple[Source, ...]

    @cached_property
    def modules(self) -> dict[str, Source]:
        return {source.module: source for source in self.sources}

    def each(self, rewrite: Callable[[Source], Source]) -> "Program":
        return replace(self, sources=tuple(map(rewrite, self.sources)))

    def imports(self) -> Iterator[tuple[str, str]]:
        """The module and the name of every `from module import name`."""
        for source in self.sources:
            for statement in source.every(ast.ImportFrom):
                yield from ((source.origin(statement), alias.name) for alias in statement.names)


def import_from(statement: ast.ImportFrom, aliases: list[ast.alias]) -> str:
    return ast.unparse(ast.ImportFrom(statement.module, aliases, statement.level))


def names_in(tree: ast.AST) -> set[str]:
    """Every identifier, whatever it stands for."""
    names = set()
    for node in ast.walk(tree):
        for field in _NAME_FIELDS.intersection(node._fields):
            value = getattr(node, field)
            for one in value if isinstance(value, list) else [value]:
                if isinstance(one, str):
                    names.update(one.split("."))
    return names


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d]\w*", text)


def bound_in(scope: ast.AST) -> list[str]:
    """The variables of a module or a class itself, from the top down."""
    names = []
    for node in ast.iter_child_nodes(scope):
        names += _bound_by(node)
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.comprehension):
            names += bound_in(node)
    return list(dict.fromkeys(names))


def _bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
            return [name]
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.alias():
            return [node.asname or node.name.split(".")[0]]
    return []


def _start(node: ast.stmt | ast.expr) -> tuple[int, int]:
    decorators = getattr(node, "decorator_list", None)
    return (decorators[0].lineno if decorators else node.lineno, node.col_offset)


def _filling(node: ast.AST, code: str, line_breaks: str) -> str:
    """Inside brackets, line breaks mean nothing."""
    if isinstance(node, ast.expr):
        return f"({code}{line_breaks})"
    return f"{code}; ({NOTHING}{line_breaks})" if line_breaks else code
