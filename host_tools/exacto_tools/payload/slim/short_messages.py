"""Keeps short messages out of the table of names.

Text of up to 10 letters is a name, and stays until a restart. Bytes go when their module does.
"""

import ast
from collections.abc import Iterator

from exacto_tools.payload.slim.source import SHARED_LETTERS, Edit, Program, Source

_TRANSLATES = ("tr", "tr_count")
# What `message` marks is kept in its module, where bytes and text together take more room than a
# name. So that is worth changing only in a module that does not stay.
_NOT_STAYING = (
    *("exacto/screens/menus/", "exacto/screens/play/", "exacto/screens/staff/"),
    *(
        "exacto/screens/title_scene.py",
        "exacto/storage/opening.py",
        "exacto/storage/setting_table.py",
    ),
)


def with_short_messages_as_bytes(program: Program, marked_too: bool) -> Program:
    return program.each(lambda source: source.edited(_edits(source, marked_too)))


def _edits(source: Source, marked_too: bool) -> Iterator[Edit]:
    marks = ("message",) if marked_too and source.path.startswith(_NOT_STAYING) else ()
    for call in source.every(ast.Call):
        for argument in call.args if ast.unparse(call.func) in _TRANSLATES + marks else ():
            match argument:
                case ast.Constant(value=str(text)) if len(text.encode()) <= SHARED_LETTERS:
                    yield argument, f"{text.encode()!r}.decode()"
