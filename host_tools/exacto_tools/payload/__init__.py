"""Everything that goes on a device's drive."""

import posixpath
from pathlib import Path

from exacto import VERSION
from exacto.deck import DeckError, DeckFile
from exacto_tools import paths
from exacto_tools.catalogue import DeviceInfo
from exacto_tools.errors import UserError
from exacto_tools.payload import art, libraries, manifest
from exacto_tools.payload.imports import imported_by
from exacto_tools.payload.slim import slim

DEVICE_FILE = "exacto_device.txt"
LICENCES_FILE = "exacto_licences.txt"
ENTRY_POINTS = ("code.py", "boot.py", "safemode.py")


def build(device: DeviceInfo) -> dict[str, bytes]:
    """Content by drive path, with no leading slash."""
    files = program(device) | boards_data(device)
    files[DEVICE_FILE] = f"{device.name}\n".encode()
    files[manifest.PATH] = manifest.encode(manifest.Manifest(VERSION, manifest.checksums(files)))
    return dict(sorted(files.items()))


def write_tree(directory: Path, device: DeviceInfo) -> None:
    """A plain copy, with none of the flasher's checks."""
    for path, content in build(device).items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)


def boards_data(device: DeviceInfo) -> dict[str, bytes]:
    """The deck and the art for the device's screen."""
    return {
        deck_path(device): _verified_deck(device),
        f"boards_data/{device.size}.art": art.build(device.screen),
    }


def deck_path(device: DeviceInfo) -> str:
    return f"boards_data/{device.size}.deck"


def program(device: DeviceInfo) -> dict[str, bytes]:
    """Our code and what it imports: other devices and unused library modules stay behind."""
    ours = {
        f"lib/exacto/{path.relative_to(paths.PACKAGE).as_posix()}": path
        for path in paths.PACKAGE.rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    theirs = {f"lib/{name}": path for one in libraries.pinned() for name, path in one.files.items()}
    sources = ours | theirs | {name: paths.FIRMWARE / name for name in ENTRY_POINTS}

    # Screens and the device are imported by name at run time, so they are starting points.
    waiting = [*ENTRY_POINTS, "lib/exacto/devices/__init__.py", *_files_of(device.module, sources)]
    waiting += [path for path in ours if not path.startswith("lib/exacto/devices/")]
    files: dict[str, bytes] = {}
    while waiting:
        path = waiting.pop()
        if path in files:
            continue
        content = sources[path].read_bytes()
        files[path] = slim(content) if path.startswith("lib/") and path.endswith(".py") else content
        if path.endswith(".py"):
            package = posixpath.dirname(path).removeprefix("lib/").replace("/", ".")
            for module in imported_by(content, package):
                waiting += _files_of(module, sources)

    used = [one for one in libraries.pinned() if any(f"lib/{name}" in files for name in one.files)]
    files[LICENCES_FILE] = libraries.notices(
        [("Exacto", paths.LICENSE.read_text(encoding="utf-8"))]
        + [(one.title, one.licence) for one in used]
    )
    return files


def _files_of(module: str, sources: dict[str, Path]) -> list[str]:
    """Nothing for a module that is built into CircuitPython."""
    stem = "lib/" + module.replace(".", "/")
    found = [path for path in (f"{stem}/__init__.py", f"{stem}.py") if path in sources]
    if not found and module.startswith("adafruit_") and "." not in module:
        raise UserError(
            f"The firmware imports {module}, which no pinned library provides. "
            "Pin it in pyproject.toml, then install the project again."
        )
    return found


def _verified_deck(device: DeviceInfo) -> bytes:
    path = paths.BOARDS_DATA / f"{device.size}.deck"
    try:
        DeckFile(str(path), device.screen).verify()
    except DeckError as error:
        raise UserError(f"{path}: {error} Run `make decks`, or install Exacto again.") from None
    return path.read_bytes()
