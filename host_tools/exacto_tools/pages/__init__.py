"""Web pages in the game's own look, each with its font and its pictures inside."""

import mimetypes
import unicodedata
from functools import partial
from pathlib import Path

import jinja2
from babel.dates import format_date

from exacto_tools.disk import paths
from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.pages import look, typeface
from exacto_tools.pages.wording import Wording
from exacto_tools.terminal.errors import UserError

MOST_NAME_LETTERS = 60


class Page:
    """Making one checks its place. `kind` names its template, and marks the file as that."""

    def __init__(self, path: Path, kind: str) -> None:
        if mimetypes.guess_type(path.name)[0] not in (None, "text/html"):
            raise UserError(
                f"The {kind} is a web page, so {path.name} would not open. Name it "
                f"{path.stem}.html. Your browser can then print it, or save it as a PDF."
            )
        self._kind = kind
        self._output = Output(path, starting_with(mark(kind).encode(), f"an Exacto {kind}"))
        self.tell = self._output.tell

    def write(self, language: str, name: str, **facts: object) -> None:
        """`name` is the café's."""
        self._output.write(render(self._kind, Wording(language), language, name, **facts))


def mark(kind: str) -> str:
    """How a page of this kind begins."""
    return f"<!doctype html><!-- Exacto {kind} -->"


def render(kind: str, wording: Wording, language: str, name: str, **facts: object) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.PAGE_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        tr=wording.on_page,
        on_screen=wording.on_screen,
        dated=partial(format_date, locale=language),
        look=look,
        typeface=typeface,
    )
    html = templates.get_template(f"{kind}.html").render(language=language, name=name, **facts)
    return f"{mark(kind)}\n{html}\n".encode()


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise UserError(f"The name {name!r} has a character that is not text. Type it again.")
    if len(name) > MOST_NAME_LETTERS:
        raise UserError(f"A page has room for a name of {MOST_NAME_LETTERS} letters. Shorten it.")
    return name
