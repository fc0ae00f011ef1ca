"""A bundle's zip, which `exacto bundle` and the set-up page both make."""

import io
import zipfile

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto_tools.flash.shadows import LIB_FIRST
from exacto_tools.payload import manifest
from exacto_tools.payload.modules import ENTRY_POINTS


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # Entry points last, so that a device which reloads halfway does not start them.
        for name in sorted(files, key=lambda name: name in ENTRY_POINTS):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def under_lib(files: dict[str, bytes]) -> dict[str, bytes]:
    """A bundle's files, with the bytecode where a flash puts it."""
    return _with_new_manifest(
        {"lib/" * path.endswith(".mpy") + path: content for path, content in files.items()}
    )


def with_lib_first(files: dict[str, bytes]) -> dict[str, bytes]:
    """A source bundle's files, with entry points that prefer lib/ to the top of the drive."""
    return _with_new_manifest(files | {name: LIB_FIRST + files[name] for name in ENTRY_POINTS})


def _with_new_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    listed = {path: files[path] for path in files.keys() - {manifest.PATH, SAVE_FILE}}
    encoded = manifest.encode(manifest.Manifest(VERSION, manifest.checksums(listed)))
    return dict(sorted((files | {manifest.PATH: encoded}).items()))
