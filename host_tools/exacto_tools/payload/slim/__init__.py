"""Rewrites the source before it is compiled, so that it takes less of a device's heap.

No line moves, and the game loads its modules in the same order. Whatever a pass cannot be sure
of, it leaves as it is. docs/bytecode.md has the rules.
"""

from collections.abc import Mapping
from functools import lru_cache

from exacto_tools.payload.slim.attributes import with_short_attributes
from exacto_tools.payload.slim.constants import with_constants_written_out
from exacto_tools.payload.slim.hints import without_hints
from exacto_tools.payload.slim.join import with_groups_joined
from exacto_tools.payload.slim.names import with_numbered_inner_names, with_numbered_names
from exacto_tools.payload.slim.source import Program
from exacto_tools.payload.slim.unused import without_unused

_Files = tuple[tuple[str, bytes], ...]


def slimmed(sources: Mapping[str, bytes], callers: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` is every module of a drive, by path under lib/.

    `callers` are programs that will run there as source. Every name in them is kept.
    """
    return dict(_slimmed(tuple(sorted(sources.items())), tuple(sorted(callers.items()))))


@lru_cache(maxsize=16)
def _slimmed(sources: _Files, callers: _Files) -> dict[str, bytes]:
    program = Program(
        tuple(without_hints(path, text) for path, text in sources),
        tuple(without_hints(path, text) for path, text in callers),
    )
    for rewrite in (
        with_constants_written_out,
        without_unused,
        with_short_attributes,
        with_numbered_inner_names,
        with_groups_joined,
        with_numbered_names,
    ):
        program = rewrite(program)
    return {source.path: source.text for source in program.sources}
