"""Fills in exacto/names.py, which lets a device meet all its names at once. See power_on.py."""

import ast

from exacto_tools.payload.slim.source import SHARED_LETTERS, Program, Source

PATH = "exacto/names.py"
_A_LINE = 100  # each line is a function that is never called, and needs a gap of its own length


def with_names_listed(program: Program) -> Program:
    names = set[str]().union(*map(_names_in_bytecode, program.sources))
    mentions = [repr(name) if len(name) <= SHARED_LETTERS else name for name in sorted(names)]
    text = "".join(
        f"lambda: [{', '.join(mentions[at : at + _A_LINE])}]\n"
        for at in range(0, len(mentions), _A_LINE)
    )
    return program.each(lambda one: Source(PATH, text.encode()) if one.path == PATH else one)


def _names_in_bytecode(source: Source) -> set[str]:
    """A function's own variables are only numbers there."""
    texts = (node.value for node in source.every(ast.Constant) if isinstance(node.value, str))
    return {
        *source.globals,
        *(text for text in texts if len(text) <= SHARED_LETTERS),
        *(node.attr for node in source.every(ast.Attribute)),
        *(node.name for node in source.every(ast.FunctionDef)),
        *(node.arg for node in source.every(ast.arg)),
    }
