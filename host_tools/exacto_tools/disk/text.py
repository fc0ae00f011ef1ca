"""Text files as editors really save them. The one place where the tools decode such a file."""

import logging
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from exacto_tools.terminal.errors import UserError

WINDOWS_LATIN = "windows-1252"

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # or it would warn of every empty file


class Text(NamedTuple):
    words: str
    bom: bytes
    codec: str

    def saved(self, words: str) -> bytes:
        """Other words, in the form that this file has."""
        return self.bom + words.encode(self.codec)


def decode(data: bytes, file_name: str, older: str = WINDOWS_LATIN) -> Text:
    """As its BOM says, or else as UTF-8 if it is valid, or else in the `older` encoding."""
    # Latin-1 fits any bytes, so the library never goes on to guess.
    read = UnicodeDammit(data, user_encodings=["utf-8", older, "latin-1"])
    words = read.unicode_markup or ""
    if "\0" in words:  # as in UTF-16 with no BOM
        raise UserError(
            f"{file_name} is not readable text: it holds zero bytes. Save it again as UTF-8."
        )
    return Text(words, data[: len(data) - len(read.markup)], read.original_encoding or "utf-8")
