"""What release 1.0.0 made, kept in samples/released/. Never regenerate these."""

import zipfile
from importlib.metadata import distribution

import places

from exacto_tools.payload import manifest

SAMPLES = places.SAMPLES / "released"


def drive_files():
    """A `pico-lcd13` install, by drive path.

    The sample holds only the game's own files. The libraries come from their installed packages,
    and the manifest is told their checksums.
    """
    with zipfile.ZipFile(SAMPLES / "drive-pico-lcd13.zip") as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    listed = manifest.decode(files.pop(manifest.PATH))
    packages = distribution("adafruit-circuitpython-display-shapes")
    others = {
        path: packages.locate_file(path.removeprefix("lib/")).read_bytes()
        for path in listed.checksums
        if path.startswith("lib/adafruit_")
    }
    others["exacto_licences.txt"] = b"The notices."
    listed.checksums.update(manifest.checksums(others))
    return files | others | {manifest.PATH: manifest.encode(listed)}
