"""Compiles the translations into the one file that a device reads its words from."""

from functools import cache

from babel.messages import Catalog, Message
from babel.numbers import get_decimal_symbol

from exacto import words
from exacto.pack import WORDS_KIND
from exacto.storage.settings_file.likeness import legible
from exacto.storage.settings_file.values import language_in
from exacto_tools.payload import pack
from exacto_tools.payload.words import catalogues, likenesses
from exacto_tools.terminal.errors import UserError


def codes() -> list[str]:
    """English, and then a language for each .po file."""
    return [words.ENGLISH, *catalogues.files()]


def code_for(typed: str) -> str:
    """The language that someone means by an option."""
    code = language_in(typed)
    if code not in codes():
        raise UserError(f"There is no language {typed!r}. Choose one of: {', '.join(codes())}.")
    return code


@cache
def build(left_out: tuple[str, ...] = ()) -> bytes:
    """An item for each English message, with its translations side by side.

    Messages that only the modules `left_out` use are left out too.
    """
    files = {f"{module}.py" for module in left_out}
    languages = [_translations(catalogues.read_checked(code), files) for code in catalogues.files()]
    items = {words.LIKENESSES: likenesses.table()}
    for english in sorted(set().union(*languages)):
        versions = words.BETWEEN_LANGUAGES.join(one.get(english, "") for one in languages)
        items[english] = versions.encode()
    return pack.build(WORDS_KIND, items, "words")


def _translations(catalogue: Catalog, files_left_out: set[str]) -> dict[str, str]:
    """By their English. One that is missing, or that is the same as the English, is left out."""
    locale = catalogue.locale
    assert locale
    name = locale.get_language_name() or locale.language
    found = {
        words.ENGLISH: locale.language,
        words.OWN_NAME: _drawable(name[0].upper() + name[1:]),
        words.DECIMAL: words.DECIMAL.replace(".", _drawable(get_decimal_symbol(locale))),
        words.PLURAL_FORMS: _plural_forms(catalogue),
    }
    for message in catalogues.for_devices(catalogues.translated(catalogue)):
        english, translation = catalogues.forms(message.id)[0], _in_one_string(message)
        users = {file for file, _ in message.locations}
        if translation != english and not (users and users <= files_left_out):
            found[english] = translation
    return found


def _plural_forms(catalogue: Catalog) -> str:
    """A digit for each count, since a device cannot work out the header's rule."""
    digits = "".join(map(str, catalogues.form_of_each_count(catalogue)))
    return digits.rstrip(digits[-1]) + digits[-1]


def _in_one_string(message: Message) -> str:
    """Even a plural's only form ends with the separator, so that it cannot pass for English."""
    forms = [_drawable(form) for form in catalogues.forms(message.string)]
    return "".join(form + words.BETWEEN_FORMS * message.pluralizable for form in forms)


def _drawable(text: str) -> str:
    return "\n".join(legible(line, likenesses.table()) for line in text.split("\n"))
