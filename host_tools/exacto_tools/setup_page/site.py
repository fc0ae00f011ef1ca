"""The files of the set-up page, by their paths in the site.

As in the game's part of the site, the scripts lie in a folder that is named after its content. The
zips have fixed names, so the page carries their checksums.
"""

import json
from contextlib import suppress
from typing import Annotated

import msgspec
from babel import Locale

from exacto import VERSION
from exacto.words import ENGLISH
from exacto_tools.devices import catalogue
from exacto_tools.pages import checksums, rendering, site_page
from exacto_tools.payload import words
from exacto_tools.setup_page import kits, offers, runtime

PAGE, RECORD = "setup/index.html", "setup/files.json"
FIRST_LINE = rendering.first_line("setup")
_OUR_PATH = r"^setup/(files-[0-9a-f]{12}/)?\w[\w.-]*$"


class _Record(msgspec.Struct):
    """What a build wrote, so that the next can tell that from the owner's work."""

    format: int
    files: dict[Annotated[str, msgspec.Meta(pattern=_OUR_PATH)], str]  # their integrity


def build() -> dict[str, bytes]:
    """In the order to write them in: the page after all that it needs, and the record last."""
    inner = runtime.files()
    inner |= {path.name: path.read_bytes() for path in runtime.SCRIPTS.glob("[!.]*.js")}
    inner |= kits.of_every_device()
    bundles = {name: inner.pop(name) for name in map(kits.bundle_name, catalogue.devices())}
    folder = f"files-{checksums.of_files(inner)}"
    files = {f"setup/{folder}/{name}": content for name, content in sorted(inner.items())}
    files |= {f"setup/{name}": content for name, content in bundles.items()}
    return with_record(files | {PAGE: _page(folder, inner, bundles)})


def with_record(files: dict[str, bytes]) -> dict[str, bytes]:
    record = _Record(1, {path: checksums.integrity(content) for path, content in files.items()})
    return files | {RECORD: msgspec.json.format(msgspec.json.encode(record))}


def recorded_in(record: bytes) -> dict[str, str]:
    """Each file's integrity, by its path. Empty if the record is unreadable."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(record, type=_Record).files
    return {}


def _page(folder: str, inner: dict[str, bytes], bundles: dict[str, bytes]) -> bytes:
    names = catalogue.devices()
    cards = {name: json.loads(inner[kits.card_name(name)])[ENGLISH] for name in names}
    return site_page.render(
        "setup",
        languages={code: Locale(code).get_language_name() for code in words.codes()},
        folder=folder,
        version=VERSION,
        offers=offers.every(),
        advice=offers,
        screens={name: card["photos"]["look"] for name, card in cards.items()},
        integrities={name: checksums.integrity(bundles[kits.bundle_name(name)]) for name in names},
    )
