"""Fills in a page's template."""

import unicodedata
from functools import partial
from typing import NamedTuple

import jinja2
from babel.dates import format_date

from exacto_tools.disk import paths
from exacto_tools.pages.wording import Wording
from exacto_tools.terminal.errors import UserError

MOST_NAME_LETTERS = 60


class Look(NamedTuple):
    """Ready made, since the set-up page has no libraries to draw with. Pictures are addresses."""

    colours: dict[str, str]
    icon: str
    logo: str  # its edges are blended with black, so it needs a dark ground
    cups: list[str]  # gold, silver and bronze
    circles: list[str]
    tiles: dict[str, str]
    font: str
    letters: str  # those that the font has

    def can_spell(self, text: str) -> bool:
        return set(text) <= set(self.letters)


def first_line(kind: str) -> str:
    """By this, a command tells an earlier page of its own from a file of the user's."""
    return f"<!doctype html><!-- Exacto {kind} -->"


def render(
    kind: str, wording: Wording, look: Look, language: str, name: str, **facts: object
) -> bytes:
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
    )
    html = templates.get_template(f"{kind}.html").render(language=language, name=name, **facts)
    return f"{first_line(kind)}\n{html}\n".encode()


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise UserError(f"The name {name!r} has a character that is not text. Type it again.")
    if len(name) > MOST_NAME_LETTERS:
        raise UserError(f"A page has room for a name of {MOST_NAME_LETTERS} letters. Shorten it.")
    return name
