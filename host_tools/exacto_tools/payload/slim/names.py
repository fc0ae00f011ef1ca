"""Numbers the names whose every use is in plain sight, so that all modules share the same few.

Those are parameters, globals, and what a class reaches only through `self`. Each file is numbered
by itself, and no two of its names get one number. An attribute that is reached through any other
object keeps its name, so asking the wrong object for it still raises AttributeError.
"""

import ast
import builtins
import io
import tokenize
from collections.abc import Iterator, Set
from itertools import chain, count
from string import ascii_letters

from exacto_tools.payload.slim import reach
from exacto_tools.payload.slim.classes import shared_attributes
from exacto_tools.payload.slim.source import (
    Edit,
    Program,
    Source,
    bound_in,
    import_from,
    names_in,
    source_of,
)

_BUILT_IN = frozenset((*dir(builtins), "const", "self"))

Numbers = dict[str, str]


def with_numbered_inner_names(program: Program) -> Program:
    """All but the globals. Modules that are then joined can share these numbers."""
    return with_numbered_names(program, {name for one in program.sources for name in one.globals})


def with_numbered_names(program: Program, but_for: Set[str] = frozenset()) -> Program:
    kept = fixed_names(program) | shared_attributes(program) | but_for
    imported = set(program.imports())
    taken = set().union(*(source.names for source in program.sources))
    numbers = {source.module: _numbers(source, kept, imported, taken) for source in program.sources}
    return program.each(
        lambda source: renamed(source.edited(_imports(source, numbers)), numbers[source.module])
    )


def fixed_names(program: Program) -> set[str]:
    """Those that no pass may change."""
    by_source = (_fixed_by(source, program) for source in program.sources)
    return reach.needed(program).union(_BUILT_IN, *by_source)


def is_numbered(source: Source) -> bool:
    return not (source.is_library or reach.is_public(source))


def _fixed_by(source: Source, program: Program) -> Iterator[str]:
    yield from (node.arg for node in source.every(ast.keyword) if node.arg)
    # Screens and modes are found by their class's name, and an exception's is shown.
    yield from (node.name for node in source.every(ast.ClassDef) if node.bases)
    yield from source.module.split(".")
    for plain in source.every(ast.Import):
        yield from names_in(plain)
    for statement in source.every(ast.ImportFrom):
        module = source.origin(statement)
        yield from module.split(".")
        origin = program.modules.get(module)
        offered = origin.globals if origin and is_numbered(origin) else []
        yield from (alias.name for alias in statement.names if alias.name not in offered)


def _numbers(
    source: Source, kept: set[str], imported: set[tuple[str, str]], taken: set[str]
) -> Numbers:
    if not is_numbered(source):
        return {}
    # What others import comes first, so that few edits here change their bytecode too.
    exported = [name for name in source.globals if (source.module, name) in imported]
    read = {node.id for node in source.every(ast.Name) if isinstance(node.ctx, ast.Load)}
    read.update(node.attr for node in source.every(ast.Attribute))
    # A global or method that nothing here reads may be there for a look-up by name.
    names = exported + [name for name in source.globals if name in read]
    names += [node.attr for node in source.every(ast.Attribute)]
    unread = {name for scope in _scopes(source) for name in scope} - read - set(exported)
    names += [node.arg for node in source.every(ast.arg) if node.arg not in unread]
    names += [node.name for node in source.every(ast.FunctionDef) if node.name in read]
    free = [name for name in dict.fromkeys(names) if not (name in kept or name.startswith("__"))]
    return dict(zip(free, (name for name in _short_names() if name not in taken), strict=False))


def _short_names() -> Iterator[str]:
    """Every file spells out the names that it uses, so letters serve as the first numbers."""
    return chain(ascii_letters, (f"_{number}" for number in count()))


def _scopes(source: Source) -> list[list[str]]:
    return [source.globals, *map(bound_in, source.every(ast.ClassDef))]


def _imports(source: Source, numbers: dict[str, Numbers]) -> Iterator[Edit]:
    """`from menu import Menu` becomes `from menu import _0 as Menu`."""
    for statement in source.every(ast.ImportFrom):
        theirs = numbers.get(source.origin(statement), {})
        aliases = [
            ast.alias(theirs[alias.name], alias.asname or alias.name)
            if alias.name in theirs
            else alias
            for alias in statement.names
        ]
        if aliases != statement.names:
            yield statement, import_from(statement, aliases)


def renamed(source: Source, numbers: Numbers) -> Source:
    lines = source.text.decode("utf-8-sig").split("\n")
    for token in reversed(list(tokenize.tokenize(io.BytesIO(source.text).readline))):
        if token.type == tokenize.NAME and token.string in numbers:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + numbers[token.string] + lines[row - 1][end:]
    return source_of(source.path, "\n".join(lines).encode())
