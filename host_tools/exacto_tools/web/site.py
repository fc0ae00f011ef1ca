"""The files of the site.

All but the page and the service worker are in a folder that is named after its content. So no
cache, in a browser or at a host, can mix the files of two versions.
"""

import json
from pathlib import Path
from typing import NamedTuple

from exacto.rules.geometry import SQUARE
from exacto_tools import payload
from exacto_tools.disk import npm, paths
from exacto_tools.pages import checksums, look, rendering, site_page
from exacto_tools.payload import libraries, words
from exacto_tools.web import drive, pictures, shopping, views, worker

SCRIPTS = Path(__file__).parent / "js"
PAGE, WORKER, DRIVE, LICENCES = "index.html", "offline.js", "drive.bin", "licences.txt"
FIRST_LINE = rendering.first_line("site")
ICON_SIZES = (192, 512)
DESCRIPTION = "Which two circles are as far apart as the two holes? A game of judging by eye."
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
# MicroPython's package holds no licence file. The terms are MIT's, as ours are.
MICROPYTHON_COPYRIGHT = "Copyright (c) 2013-2025 Damien P. George"


class Site(NamedTuple):
    folder: str
    in_folder: dict[str, bytes]
    page: bytes
    worker: bytes

    @property
    def size(self) -> int:
        return sum(map(len, (self.page, self.worker, *self.in_folder.values())))


def build(address: str = "") -> Site:
    """`address` is where the site will be, with a slash at its end."""
    files = _micropython() | _game() | _for_a_home_screen() | {"link.png": pictures.for_a_link()}
    files |= {path.name: path.read_bytes() for path in SCRIPTS.glob("[!.]*.js")}
    worker_code = files.pop(WORKER)
    scripts = sorted(name for name in files if name.endswith(".js"))
    for name in scripts:
        files[name] += f"\nexport const lastWords = '{worker.LAST_WORDS}';\n".encode()
    folder = f"exacto-{checksums.of_files(files)}"
    page = _page(folder, scripts, address)
    return Site(folder, files, page, worker.with_heading(worker_code, page, folder, files))


def _page(folder: str, scripts: list[str], address: str) -> bytes:
    return site_page.render(
        "site",
        languages=words.codes(),
        folder=folder,
        scripts=scripts,
        address=address,
        last_words=worker.LAST_WORDS,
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
