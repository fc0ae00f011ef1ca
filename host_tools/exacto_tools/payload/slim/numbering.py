"""For a chip with too small a heap: gives numbers in place of variables' and private names.

Each module counts from `_0`, so all share the same few names. Within a module, every use of a name
gets the same number and no two names share one, so the module means what it did. A name that could
also be reached in any other way keeps its spelling.
"""

import ast
import builtins
import io
import tokenize
from collections.abc import Iterator
from itertools import count

from exacto_tools.payload.slim import reach
from exacto_tools.payload.slim.source import Edit, Program, Source, bound_in, import_from, names_in

Numbers = dict[str, str]


def with_names_numbered(program: Program) -> Program:
    fixed = reach.needed(program) | set(dir(builtins))
    on_self: set[str] = set()
    bases: set[str] = set()
    for source in program.sources + program.callers:
        fixed.update(node.arg for node in source.every(ast.keyword) if node.arg)
        for node in source.every(ast.Attribute):
            (on_self if ast.unparse(node.value) == "self" else fixed).add(node.attr)
        bases.update(_possible_bases(source))
    taken = set().union(*(source.names for source in program.sources))

    def numbers_for(source: Source) -> Numbers:
        if reach.is_public(source):
            return {}
        names = (_variables(source) - on_self) | _private_members(source, bases)
        free = (name for number in count() if (name := f"_{number}") not in taken)
        return dict(zip(sorted(names - fixed - _module_names(source)), free, strict=False))

    numbers = {source.module: numbers_for(source) for source in program.sources}

    def numbered(source: Source) -> Source:
        renamed = _renamed(source, numbers[source.module])
        return renamed.edited(_imports(source, renamed, numbers))

    return program.each(numbered)


def _possible_bases(source: Source) -> set[str]:
    bases = [base for kind in source.every(ast.ClassDef) for base in kind.bases]
    aliased = {alias.name for alias in source.every(ast.alias) if alias.asname}
    return aliased.union(*map(names_in, bases))


def _variables(source: Source) -> set[str]:
    """Parameters, globals and functions. Classes and what is in them keep their names."""
    names = {node.arg for node in source.every(ast.arg)} | set(source.globals)
    for kind in source.every(ast.ClassDef):
        names -= {kind.name, *bound_in(kind)}
    return {name for name in names if not name.startswith("__")} - {"self"}


def _module_names(source: Source) -> set[str]:
    dotted = [statement.module or "" for statement in source.every(ast.ImportFrom)]
    dotted += [alias.name for statement in source.every(ast.Import) for alias in statement.names]
    return {part for name in dotted for part in name.split(".")}


def _private_members(source: Source, bases: set[str]) -> set[str]:
    """Of classes with neither a base nor a subclass, whose `self` no other module shares."""
    names: set[str] = set()
    elsewhere: set[str] = set()
    for statement in source.tree.body:
        if isinstance(statement, ast.ClassDef) and not (statement.bases or statement.name in bases):
            names |= names_in(statement)
        else:
            elsewhere |= names_in(statement)
    return {name for name in names - elsewhere if name[0] == "_" and name[1:2] != "_"}


def _imports(source: Source, renamed: Source, numbers: dict[str, Numbers]) -> Iterator[Edit]:
    """`from a import b` must ask for b as `a` has it, and bind it as this module has it."""
    ours = numbers[source.module]
    for before, after in zip(
        source.every(ast.ImportFrom), renamed.every(ast.ImportFrom), strict=True
    ):
        theirs = numbers.get(source.origin(before), {})
        aliases = [
            ast.alias(theirs.get(one.name, one.name), ours.get(bound, bound))
            for one in before.names
            if (bound := one.asname or one.name) != "*"
        ]
        yield after, import_from(before, aliases or before.names)


def _renamed(source: Source, numbers: Numbers) -> Source:
    lines = io.StringIO(source.text.decode("utf-8-sig"), newline="").readlines()
    for token in reversed(list(tokenize.generate_tokens(iter(lines).__next__))):
        if token.type == tokenize.NAME and token.string in numbers:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + numbers[token.string] + lines[row - 1][end:]
    return Source(source.path, "".join(lines).encode())
