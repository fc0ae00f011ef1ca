"""What the page fetches for one device: its zip, and the facts of its card in every language.

Making them all takes a minute, so they are kept in the user's cache until a source changes.
"""

import hashlib
import json
from pathlib import Path

import platformdirs
from filelock import FileLock

from exacto_tools.card import facts
from exacto_tools.decks.workers import cores, parallel_map
from exacto_tools.devices import catalogue
from exacto_tools.disk import paths
from exacto_tools.disk.files import write_whole
from exacto_tools.flash import bundle_file
from exacto_tools.payload import Form, assembly, libraries, words
from exacto_tools.terminal.streams import warn


def bundle_name(device: str) -> str:
    return f"exacto-{device}.zip"


def card_name(device: str) -> str:
    return f"card-{device}.json"


def cache_folder() -> Path:
    return platformdirs.user_cache_path("exacto", False) / "kits"


def of_every_device() -> dict[str, bytes]:
    """By file name."""
    path = cache_folder() / f"{_fingerprint()}.zip"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name("lock")):
        if not path.exists():
            warn("Building the game and its table card for every device. This can take a minute.")
            with parallel_map(cores()) as each:
                kits = list(each(_kit, catalogue.devices()))
            for outdated in path.parent.glob("*.zip"):
                outdated.unlink()
            write_whole(path, bundle_file.zipped({k: v for kit in kits for k, v in kit.items()}))
        return bundle_file.unzipped(path.read_bytes())


def _kit(name: str) -> dict[str, bytes]:
    device = catalogue.device(name)
    cards = {language: facts.of(device, language) for language in words.codes()}
    return {
        bundle_name(name): bundle_file.zipped(assembly.build(device, Form.BYTECODE_AT_TOP)),
        card_name(name): json.dumps(cards).encode(),
    }


def _fingerprint() -> str:
    folders = (paths.PACKAGE, paths.FIRMWARE, paths.TOOLS, paths.BOARDS_DATA)
    sources = {path for folder in folders for path in folder.rglob("*") if _is_source(path)}
    digest = hashlib.sha256(repr([one.title for one in libraries.pinned()]).encode())
    for path in [paths.LICENSE, *sorted(sources)]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _is_source(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".pyc", ".html", ".css", ".js")
