"""The third-party libraries that go to the device, from the installed packages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from exacto_tools.terminal.errors import UserError

# Our own requirements are the one list of what may be copied, and at which version.
_PINNED = re.compile(r"(adafruit-circuitpython-[\w-]+)==([\w.]+)")
COPYRIGHT_LINE = re.compile(r"(?m)^Copyright .*$")


@dataclass(frozen=True)
class Library:
    title: str
    licence: str
    files: dict[str, Path]  # by path under lib/


@cache
def pinned() -> list[Library]:
    pins = (_PINNED.fullmatch(line) for line in metadata.requires("exacto") or ())
    return [_installed(pin[1], pin[2]) for pin in pins if pin]


def _installed(name: str, version: str) -> Library:
    found = next(iter(metadata.distributions(name=name)), None)
    if found is None or found.version != version:
        raise UserError(
            f"The game needs {name} {version}, but {found.version if found else 'none'} is "
            f"installed. Run: pip install {name}=={version}"
        )
    files = {path.as_posix(): Path(path.locate()) for path in found.files or ()}
    licence = next(path for path in files.values() if path.name.startswith("LICENSE"))
    return Library(
        f"{name} {version}",
        licence.read_text(encoding="utf-8"),
        {name: path for name, path in files.items() if name.endswith(".py")},
    )


def notices(licences: Iterable[tuple[str, str]]) -> bytes:
    """One file for all (title, licence) pairs, giving each copyright and each wording once."""
    holders: dict[str, list[str]] = {}
    for title, licence in licences:
        copyright_line = COPYRIGHT_LINE.search(licence)
        notice, terms = title, licence
        if copyright_line:
            notice, terms = f"{title}: {copyright_line[0]}", licence[copyright_line.end() :]
        holders.setdefault(" ".join(terms.split()), []).append(notice)
    return "\n".join(
        "\n".join(names) + f"\n\n{terms}\n" for terms, names in holders.items()
    ).encode()
