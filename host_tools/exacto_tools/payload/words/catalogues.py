"""The .po files beside this one: reading them, and keeping them in step with the code."""

import gettext
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import PoFileError, read_po, write_po

from exacto import VERSION
from exacto.words import ENGLISH
from exacto_tools.disk import paths
from exacto_tools.disk.files import read_whole
from exacto_tools.disk.text import WINDOWS_LATIN, decode
from exacto_tools.payload.words import po_syntax
from exacto_tools.terminal.errors import UserError

FOLDER = Path(__file__).parent
MAX_BYTES = 256 * 1024
# The calls that hold a message in the firmware, and which arguments are its English.
_CALLS = {
    "tr": None,
    "tr_count": (1, 2),
    "message": None,
    "DeckError": None,
    "CannotResume": None,
}
_IN_FIRMWARE = (("**.py", "python"), _CALLS)
_IN_PAGES = (("**.html", "jinja2.ext:babel_extract"), {"tr": None})
PAGE = "page"  # the context of what the web pages say. No device gets those.
_PLURAL_CYCLE = 200  # see tr_count
_PLACEHOLDER = re.compile(r"%(?:\(\w*\))?.?")


def files() -> dict[str, Path]:
    """By language code."""
    return dict(sorted((path.stem.lower(), path) for path in FOLDER.glob("[!.]*.[pP][oO]")))


def read_checked(code: str) -> Catalog:
    path = files()[code]
    catalogue = read(code, path)
    for message in translated(catalogue):
        _check_placeholders(message, path)
    return catalogue


def read(code: str, path: Path) -> Catalog:
    """The file's name says which language it is, whatever a copied header says."""
    locale, data = locale_for(code), read_whole(path, MAX_BYTES)
    charset = re.search(rb"charset=([\w-]+)", data)
    older = charset[1].decode() if charset else WINDOWS_LATIN
    lines = po_syntax.lines_of(decode(data, path.name, older).words, path)
    try:
        catalogue = read_po(map(str, lines), abort_invalid=True)
    except PoFileError as error:
        raise po_syntax.not_gettext(path, lines[error.lineno].number) from None
    except ValueError:
        raise UserError(f"{path} has a bad header. Correct its Plural-Forms or dates.") from None
    for message in catalogue:
        message.lineno = message.lineno and lines[message.lineno - 1].number
    # A file with no plural rule was read by gettext's. Setting the locale must not change that.
    catalogue.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    catalogue.locale, catalogue.charset = locale, "utf-8"
    return catalogue


def locale_for(code: str) -> Locale:
    try:
        if re.fullmatch("[a-z]{2,3}", code) and code != ENGLISH:
            return Locale.parse(code)
    except UnknownLocaleError:
        pass
    raise UserError(
        f"{code}.po is not named after a language other than English. Use its code, as in pt.po."
    )


def template() -> Catalog:
    """Every message in the firmware, and then those on the pages."""
    catalogue = Catalog()
    for context, folder in ((None, paths.PACKAGE), (PAGE, paths.PAGE_TEMPLATES)):
        for file, line, english, comments, _ in _messages_in(folder, context):
            catalogue.add(
                english, locations=[(file, line)], auto_comments=comments, context=context
            )
    return catalogue


@cache
def _messages_in(folder: Path, context: str | None) -> list[Any]:
    """The sources are parsed once, however many languages are brought up to date."""
    method, calls = _IN_PAGES if context == PAGE else _IN_FIRMWARE
    found = extract_from_dir(
        folder, [method], keywords=calls, comment_tags=["Translators:"], strip_comment_tags=True
    )
    return list(found)


def in_step(code: str) -> tuple[bytes, Catalog]:
    """The language's file with the messages of today, or a new one."""
    path = files().get(code)
    catalogue = read(code, path) if path else _empty(locale_for(code))
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    text = io.BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    return text.getvalue().rstrip() + b"\n", catalogue


def _empty(locale: Locale) -> Catalog:
    return Catalog(
        locale,
        header_comment=f"# Exacto in {locale.english_name}. See docs/recipes.md.",
        project="Exacto",
        version=VERSION,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def forms(text: str | Sequence[str] | None) -> list[str]:
    """Babel gives a plural's forms in a tuple, and any other message bare."""
    return [text] if isinstance(text, str) else list(text or [""])


def translated(catalogue: Catalog) -> list[Message]:
    """A plural needs only the forms that the game's counts take: not French's for millions."""
    needed = set(form_of_each_count(catalogue))
    return [
        message
        for message in catalogue
        if message.id
        and not message.fuzzy
        and all(forms(message.string)[at] for at in (needed if message.pluralizable else [0]))
    ]


def for_devices(messages: Iterable[Message]) -> list[Message]:
    return [message for message in messages if message.id and message.context != PAGE]


def form_of_each_count(catalogue: Catalog) -> list[int]:
    """By the header's rule."""
    with suppress(ValueError, ZeroDivisionError):
        chosen = list(map(gettext.c2py(catalogue.plural_expr), range(_PLURAL_CYCLE)))
        if min(chosen) >= 0 and max(chosen) < catalogue.num_plurals:
            return chosen
    raise UserError(f"In {catalogue.locale}.po, the rule in Plural-Forms is not sound. Correct it.")


def _check_placeholders(message: Message, path: Path) -> None:
    """A wrong placeholder would stop the game."""
    wanted = _placeholders(forms(message.id)[-1])
    if any(_placeholders(form) != wanted for form in forms(message.string) if form):
        raise UserError(
            f"{path}, line {message.lineno}: the translation must have the same placeholders as "
            f"the English: {' '.join(wanted) or 'none, and so no %'}. Correct it."
        )


def _placeholders(text: str) -> list[str]:
    """Placeholders with names may change places."""
    found = _PLACEHOLDER.findall(text)
    return sorted(found) if all("(" in one for one in found) else found
