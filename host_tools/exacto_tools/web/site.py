"""The files of the site.

All but the page and the service worker are in a folder that is named after its content. So no
cache, in a browser or at a host, can mix the files of two versions.
"""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from exacto.rules.geometry import SQUARE
from exacto_tools import payload
from exacto_tools.disk import npm, paths
from exacto_tools.pages import checksums, look, rendering, site_page
from exacto_tools.payload import libraries, words
from exacto_tools.web import drive, pictures, shopping, views

SCRIPTS = Path(__file__).parent / "js"
PAGE, WORKER, DRIVE = "index.html", "offline.js", "drive.bin"
FOLDER_PATTERN = r"exacto-[0-9a-f]{12}"
PAGE_MARK, WORKER_MARK = rendering.mark("site"), "// Exacto site"
_WORKER_PARTS = re.compile(rb".*?const SITE = (?P<facts>{.*?});\r?\n(?P<code>.*)", re.DOTALL)
LICENCES = "licences.txt"
# The page and each script end with these, where no minifier drops them. So they show it is whole.
_LAST_WORDS = "the end of a file of Exacto"
ICON_SIZES = (192, 512)
DESCRIPTION = "Which two circles are as far apart as the two holes? A game of judging by eye."
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
# Its package holds no licence file. The terms are MIT's, as ours are.
MICROPYTHON_COPYRIGHT = "Copyright (c) 2013-2025 Damien P. George"


class _Facts(msgspec.Struct, rename="camel"):
    """They stand at the top of the worker."""

    version: str  # the page's checksum
    folder: Annotated[str, msgspec.Meta(pattern=f"^{FOLDER_PATTERN}/$")]
    files: dict[Annotated[str, msgspec.Meta(pattern=r"^\w[\w.-]*$")], str]  # their integrity
    worker: str | None = None  # that of its own code
    last_words: str = _LAST_WORDS


class Site(NamedTuple):
    folder: str
    in_folder: dict[str, bytes]
    page: bytes
    worker: bytes

    @property
    def size(self) -> int:
        return sum(map(len, (self.page, self.worker, *self.in_folder.values())))


class Record:
    """What a site's worker says of that site's files. It is empty if the worker is unreadable."""

    def __init__(self, worker: bytes) -> None:
        self._facts = _Facts("", "", {})
        if found := _WORKER_PARTS.match(worker):
            with suppress(msgspec.DecodeError):
                self._facts = msgspec.json.decode(found["facts"], type=_Facts)
        self.folder = self._facts.folder.rstrip("/")
        self.in_folder = {f"{self.folder}/{name}": one for name, one in self._facts.files.items()}

    def vouches_for(self, name: str, content: bytes) -> bool:
        """Whether the file is as it was built."""
        if name == PAGE:
            return checksums.of_files({PAGE: content}) == self._facts.version
        if name == WORKER:
            found = _WORKER_PARTS.match(content)
            return found is not None and self._facts.worker in (
                None,
                checksums.integrity(found["code"]),
            )
        return checksums.integrity(content) == self.in_folder.get(name)


def build(address: str = "") -> Site:
    """`address` is where the site will be, with a slash at its end."""
    files = _micropython() | _game() | _for_a_home_screen() | {"link.png": pictures.for_a_link()}
    files |= {path.name: path.read_bytes() for path in SCRIPTS.glob("[!.]*.js")}
    worker_code = files.pop(WORKER)
    scripts = sorted(name for name in files if name.endswith(".js"))
    for name in scripts:
        files[name] += f"\nexport const lastWords = '{_LAST_WORDS}';\n".encode()
    folder = f"exacto-{checksums.of_files(files)}"
    page = _page(folder, scripts, address)
    integrities = {name: checksums.integrity(content) for name, content in sorted(files.items())}
    facts = _Facts(
        checksums.of_files({PAGE: page}),
        f"{folder}/",
        integrities,
        checksums.integrity(worker_code),
    )
    heading = f"{WORKER_MARK}\nconst SITE = {json.dumps(msgspec.to_builtins(facts), indent=2)};\n"
    worker = heading.encode() + worker_code
    return Site(folder, files, page, worker)


def _page(folder: str, scripts: list[str], address: str) -> bytes:
    return site_page.render(
        "site",
        languages=words.codes(),
        folder=folder,
        scripts=scripts,
        address=address,
        last_words=_LAST_WORDS,
        description=DESCRIPTION,
        link_size=pictures.LINK_SIZE,
        views=views.views(),
        table=views.TABLE,
        first_handheld=views.FIRST_HANDHELD,
        purchases=shopping.by_view(),
        square=SQUARE,
    )


def micropython_package() -> Path:
    return npm.packages(SCRIPTS, "site") / MICROPYTHON


def _micropython() -> dict[str, bytes]:
    package = micropython_package()
    return {
        # Some hosts do not know that a .mjs file is JavaScript.
        "micropython.js": (package / "micropython.mjs").read_bytes(),
        "micropython.wasm": (package / "micropython.wasm").read_bytes(),
    }


def _game() -> dict[str, bytes]:
    files = drive.build()
    licence = paths.LICENSE.read_text(encoding="utf-8")
    theirs = libraries.COPYRIGHT_LINE.sub(MICROPYTHON_COPYRIGHT, licence)
    notices = [files.pop(payload.LICENCES_FILE), libraries.notices([("MicroPython", theirs)])]
    return {DRIVE: drive.packed(files), LICENCES: b"\n".join(notices)}


def _for_a_home_screen() -> dict[str, bytes]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in ICON_SIZES
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Exacto",
        "description": DESCRIPTION,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": look.colour("BLACK"),
        "theme_color": look.colour("BLACK"),
        "icons": icons,
    }
    files = {f"icon-{size}.png": pictures.icon(size) for size in ICON_SIZES}
    return files | {"manifest.json": json.dumps(manifest).encode()}
