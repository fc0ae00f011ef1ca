"""What the page is to tell the owner. Its template has the words, in every language."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from exacto_tools.terminal.errors import UserError


class Message(msgspec.Struct):
    key: str  # in setup_messages.html
    values: dict[str, object] = msgspec.field(default_factory=dict)


class Refusal(Exception):
    def __init__(self, key: str, **values: object) -> None:
        self.message = Message(key, values)


@contextmanager
def refused_as(key: str, **values: object) -> Iterator[None]:
    """For a check that is shared with the commands, whose own words name their options."""
    try:
        yield
    except UserError:
        raise Refusal(key, **values) from None
