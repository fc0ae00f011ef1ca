"""Rows of cells, for a terminal or for a spreadsheet. Whatever is text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from tabulate import tabulate

Rows = Iterable[Sequence[object]]
SHORT_ID_LETTERS = 6


def table(headings: Sequence[str], rows: Rows) -> str:
    cells = [list(row) for row in rows]
    sides = [
        "right" if any(isinstance(cell, int) for cell in column) else "left"
        for column in zip(*cells, strict=True)
    ]
    shown = [[_printable(str(cell)) for cell in row] for row in cells]
    return tabulate(shown, headings, disable_numparse=True, colalign=sides) + "\n"


def as_csv(headings: Sequence[str], rows: Rows) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(headings)
    for row in rows:
        writer.writerow(_kept_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return out.getvalue()


def short_id(key: str) -> str:
    """A device's id, or the end of its UID if the device had no id when last collected."""
    return key[-SHORT_ID_LETTERS:]


def _printable(text: str) -> str:
    """A name from a device must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _kept_as_text(text: str) -> str:
    """A spreadsheet would take `-AB` or `=A1` for a formula, and `007` or `1-2` for a number."""
    return text if not text or text[0].isalpha() else f"'{text}"
