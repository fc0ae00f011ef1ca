"""Lays a .po file out in the one way that Babel reads rightly.

gettext reads tokens, wherever they lie on a line. Babel reads lines, and takes the first and last
letter of each for its quotes without looking.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from babel.messages.pofile import escape

from exacto_tools.terminal.errors import UserError

_TOKEN = re.compile(
    r"""
    (?P<unused> \#~?\| .* | \\\n )  # a message's earlier English, or a line that is continued
    | (?P<obsolete> \#~ )
    | (?P<comment> \# .* )
    | (?P<keyword> msgctxt | msgid_plural | msgid | msgstr (?: \s*\[\s*\d+\s*\] )? )
    | " (?P<string> (?: [^"\\\n] | \\[abfnrtv"\\0-7\n] | \\x[0-9A-Fa-f]{2} )* ) "
    | (?P<fault> \S .* )
    """,
    re.VERBOSE,
)
_MAY_FOLLOW = {
    "msgctxt": ("msgstr", "msgstr[]"),
    "msgid": ("msgstr", "msgstr[]", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    "msgstr[]": ("msgid_plural", "msgstr[]"),
}
# gettext lets a header hold these lines, and Babel does not. The file's name gives the language.
_ODD_IN_A_HEADER = re.compile(
    r"""^(
        (?! [\w-]+: )
        | Language:
        | (POT-Creation|PO-Revision)-Date: (?! \ \d{4}-\d\d-\d\d\ \d\d:\d\d ([+-]\d{4})? $ )
    ) .* \n?""",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)


@dataclass
class Line:
    number: int  # in the file
    start: str  # a comment, or a keyword
    string: str | None = None  # all that follows a keyword, with its escapes
    is_header: bool = False

    def __str__(self) -> str:
        if self.string is None:
            return self.start
        # An escape stands for a byte, and not for a letter.
        meant = self.string.encode().decode("unicode_escape").encode("latin-1")
        text = meant.decode(errors="replace")
        return f"{self.start} {escape(_ODD_IN_A_HEADER.sub('', text) if self.is_header else text)}"


def lines_of(text: str, path: Path) -> list[Line]:
    """One for each comment, and one for each keyword with all its strings."""
    lines: list[Line] = []
    obsolete_line = 0
    for number, kind, token in _tokens(text):
        if kind == "obsolete":
            obsolete_line = number
        elif kind == "comment":
            lines.append(Line(number, re.sub("^#-", "# -", token)))  # Babel takes #- for a conflict
        elif kind == "keyword":
            lines.append(Line(number, "#~ " * (number == obsolete_line) + "".join(token.split())))
        elif kind == "string" and lines and lines[-1].start.removeprefix("#~ ").startswith("msg"):
            lines[-1].string = (lines[-1].string or "") + token
        elif kind != "unused":
            raise not_gettext(path, number)
    in_use = [line for line in lines if line.start.startswith("msg")]
    _check_entries(in_use, path)
    for english, translation in pairwise(in_use):
        translation.is_header = (english.start, english.string) == ("msgid", "")
    return lines


def _check_entries(lines: list[Line], path: Path) -> None:
    """Of two translations of one message, Babel would drop the later in silence."""
    before, name, names = "msgstr", "", set()
    for line in lines:
        kind = re.sub(r"\d", "", line.start)
        if line.string is None or before not in _MAY_FOLLOW[kind]:
            raise not_gettext(path, line.number)
        name = name + "\0" + line.string if before == "msgctxt" else line.string
        if kind == "msgid":
            if name in names:
                raise UserError(
                    f"{path}, line {line.number}: that msgid is there twice. Delete one."
                )
            names.add(name)
        before = kind


def not_gettext(path: Path, line: int) -> UserError:
    return UserError(
        f"{path}, line {line}, is not gettext. Correct it: each msgid and msgstr needs its text "
        'between straight quotes, with \\" for a quote and \\\\ for a backslash.'
    )


def _tokens(text: str) -> Iterator[tuple[int, str, str]]:
    """Each token's line, kind and text."""
    text = re.sub(r"\r\n?", "\n", text)
    number, counted_to = 1, 0
    for token in _TOKEN.finditer(text):
        number += text.count("\n", counted_to, token.start())
        counted_to, kind = token.start(), str(token.lastgroup)
        yield number, kind, token[kind]
