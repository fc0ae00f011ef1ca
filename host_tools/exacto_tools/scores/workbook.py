"""A table as an .xlsx file. Unlike CSV, that opens the same in every country's spreadsheets."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

import xlsxwriter

from exacto_tools.disk.outputs import Kind, Output
from exacto_tools.terminal.columns import Rows

# The zip's comment. A spreadsheet that saves the file drops it, so an owner's work is not replaced.
_OURS = b"Exacto table"
_OPTIONS = {
    "in_memory": True,
    "strings_to_formulas": False,
    "strings_to_urls": False,
    "default_date_format": "yyyy-mm-dd",
}


def output(path: Path) -> Output:
    return Output(path, Kind("a table as Exacto wrote it", _is_ours))


def write(out: Output, headings: Sequence[str], rows: Rows) -> None:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, _OPTIONS) as book:
        sheet = book.add_worksheet("Exacto")
        sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            sheet.write_row(number, 0, row)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    with zipfile.ZipFile(file, "a") as zipped:
        zipped.comment = _OURS
    out.write(file.getvalue())
    out.tell(f"Wrote {out.path}.")


def _is_ours(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as zipped:
        return zipped.comment == _OURS
