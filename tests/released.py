"""What releases 1.0.0 and 1.1.0 made, kept in samples/released/. Never regenerate these."""

import zipfile
from importlib.metadata import distribution

import places

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly, manifest

SAMPLES = places.SAMPLES / "released"


def drive_of_1_1():
    """A `pico-lcd13` as f093f1e flashed it.

    Its libraries are compiled anew, since the sample holds only the game's own files.
    """
    today = assembly.build(device("pico-lcd13"))
    return _completed("drive-1.1-pico-lcd13.zip", lambda path: today.get(path, b"no longer used"))


def drive_files():
    """A `pico-lcd13` install of 1.0.0, by drive path.

    The sample holds only the game's own files. The libraries come from their installed packages,
    and the manifest is told their checksums.
    """
    packages = distribution("adafruit-circuitpython-display-shapes")
    return _completed(
        "drive-pico-lcd13.zip",
        lambda path: packages.locate_file(path.removeprefix("lib/")).read_bytes(),
    )


def _completed(sample, library_at):
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    listed = manifest.decode(files.pop(manifest.PATH))
    others = {
        path: library_at(path) for path in listed.checksums if path.startswith("lib/adafruit_")
    }
    others["exacto_licences.txt"] = b"The notices."
    listed.checksums.update(manifest.checksums(others))
    return files | others | {manifest.PATH: manifest.encode(listed)}
