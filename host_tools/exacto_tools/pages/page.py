"""A page that a command writes for the user."""

import mimetypes
from pathlib import Path

from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.pages import look
from exacto_tools.pages.rendering import first_line, render
from exacto_tools.pages.wording import Wording
from exacto_tools.terminal.errors import UserError


class Page:
    """Making one checks the path. `kind` names the template, and stands in the first line."""

    def __init__(self, path: Path, kind: str) -> None:
        if mimetypes.guess_type(path.name)[0] not in (None, "text/html"):
            raise UserError(
                f"The {kind} is a web page, so {path.name} would not open. Name it "
                f"{path.stem}.html. Your browser can then print it, or save it as a PDF."
            )
        self._kind = kind
        self._output = Output(path, starting_with(first_line(kind).encode(), f"an Exacto {kind}"))
        self.tell = self._output.tell

    def write(self, language: str, name: str, **facts: object) -> None:
        """`name` is the café's."""
        page = render(self._kind, Wording(language), look.for_pages(), language, name, **facts)
        self._output.write(page)
