"""Takes out of the source what a device never uses, so that it takes less of the heap.

No line moves, and the modules load in the same order. Whatever a pass cannot be sure of, it leaves
as it is. docs/installing.md has the rules.
"""

from collections.abc import Mapping
from functools import lru_cache

from exacto_tools.payload.slim.constants import with_constants_written_out
from exacto_tools.payload.slim.hints import without_hints
from exacto_tools.payload.slim.name_list import with_names_listed
from exacto_tools.payload.slim.numbering import with_names_numbered
from exacto_tools.payload.slim.short_messages import with_short_messages_as_bytes
from exacto_tools.payload.slim.source import Program
from exacto_tools.payload.slim.unused import without_unused

_Files = tuple[tuple[str, bytes], ...]


def slimmed(
    sources: Mapping[str, bytes], callers: Mapping[str, bytes], numbered: bool = False
) -> dict[str, bytes]:
    """`sources` is every module of a drive, by path under lib/.

    `callers` are programs that will run there as source. Every name in them is kept.
    `numbered` is for a chip whose heap cannot hold every name.
    """
    return dict(_slimmed(tuple(sorted(sources.items())), tuple(sorted(callers.items())), numbered))


@lru_cache(maxsize=16)
def _slimmed(sources: _Files, callers: _Files, numbered: bool) -> dict[str, bytes]:
    program = Program(
        tuple(without_hints(path, text) for path, text in sources),
        tuple(without_hints(path, text) for path, text in callers),
    )
    program = without_unused(with_constants_written_out(program))
    program = with_short_messages_as_bytes(program, marked_too=numbered)
    if numbered:
        program = with_names_numbered(program)
    return {source.path: source.text for source in with_names_listed(program).sources}
