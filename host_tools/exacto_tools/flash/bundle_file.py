"""A bundle's zip, which `exacto bundle` and the set-up page both make."""

import io
import zipfile

from exacto import VERSION
from exacto.devices import SAVE_FILE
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
    moved = {"lib/" * path.endswith(".mpy") + path: content for path, content in files.items()}
    listed = {path: moved[path] for path in moved.keys() - {manifest.PATH, SAVE_FILE}}
    moved[manifest.PATH] = manifest.encode(manifest.Manifest(VERSION, manifest.checksums(listed)))
    return dict(sorted(moved.items()))
