"""The service worker's file. Its heading lists the site's files, each with its checksum.

The worker keeps those files for offline use, and the next build tells by them what was edited.
"""

import json
import re
from contextlib import suppress
from typing import Annotated

import msgspec

from exacto_tools.pages import checksums

FIRST_LINE = "// Exacto site"
# The page and each script end with these, where no minifier drops them, to show a whole upload.
LAST_WORDS = "the end of a file of Exacto"
_PARTS = re.compile(rb".*?const SITE = (?P<heading>{.*?});\r?\n(?P<code>.*)", re.DOTALL)


class _Heading(msgspec.Struct, rename="camel"):
    """js/offline.d.ts describes the fields."""

    version: str
    folder: Annotated[str, msgspec.Meta(pattern="^exacto-[0-9a-f]{12}/$")]
    files: dict[Annotated[str, msgspec.Meta(pattern=r"^\w[\w.-]*$")], str]
    worker: str | None = None  # release 1.2 left it out
    last_words: str = LAST_WORDS


def with_heading(code: bytes, page: bytes, folder: str, in_folder: dict[str, bytes]) -> bytes:
    heading = _Heading(
        version=_version_of(page),
        folder=f"{folder}/",
        files={name: checksums.integrity(content) for name, content in sorted(in_folder.items())},
        worker=checksums.integrity(code),
    )
    fields = json.dumps(msgspec.to_builtins(heading), indent=2)
    return f"{FIRST_LINE}\nconst SITE = {fields};\n".encode() + code


class Record:
    """What a site's worker says of that site's files. It is empty if the worker is unreadable."""

    def __init__(self, worker: bytes) -> None:
        heading = _Heading("", "", {})
        if parts := _PARTS.match(worker):
            with suppress(msgspec.DecodeError):
                heading = msgspec.json.decode(parts["heading"], type=_Heading)
        self._heading = heading
        self.in_folder = {heading.folder + name: one for name, one in heading.files.items()}

    def is_the_page(self, content: bytes) -> bool:
        return _version_of(content) == self._heading.version

    def is_the_worker(self, content: bytes) -> bool:
        parts, built = _PARTS.match(content), self._heading.worker
        return parts is not None and built in (None, checksums.integrity(parts["code"]))


def _version_of(page: bytes) -> str:
    """This covers the whole site, since the page names a folder that is named after its content."""
    return checksums.of_files({"index.html": page})
