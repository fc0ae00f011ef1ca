"""The CIRCUITPY drive as a FAT image, made and read with mtools."""

import os
import shutil
import struct
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from exacto_tools.emulator.wiring import MIB, PICO, Base
from exacto_tools.terminal.errors import UserError

OFFSET = MIB  # in flash, after CircuitPython and nvm
SECTOR = 512
ENTRY = 32


def size_on(base: Base) -> int:
    return base.flash_bytes - OFFSET


def make_image(directory: Path, base: Base = PICO, code_prefix: str = "") -> bytes:
    """`code_prefix` goes in front of code.py, in the image only."""
    if not directory.is_dir():
        raise UserError(f"There is no folder {directory}. Name one that `exacto flash` wrote to.")
    size = size_on(base)
    with TemporaryDirectory() as scratch:
        image = Path(scratch, "drive.img")
        geometry = ("-T", str(size // SECTOR), "-h", "1", "-s", "32", "-c", "2", "-r", "32")
        _mtools("mformat", image, "-C", *geometry, "-N", "0", "-v", "CIRCUITPY", "::")
        entries = sorted(directory.resolve().iterdir())
        try:
            if entries:
                _mtools("mcopy", image, "-s", "-Q", "-D", "s", *entries, "::")
        except UserError as error:
            raise UserError(
                f"{directory} does not go onto the {base.name}'s {size // MIB} MB drive "
                f"({error}). Name a folder that holds only what `exacto flash` wrote."
            ) from None
        if code_prefix:
            code = Path(scratch, "code.py")
            code.write_bytes(code_prefix.encode() + (directory / "code.py").read_bytes())
            _mtools("mcopy", image, "-o", code, "::")
        return image.read_bytes()


def read_file(image: bytes, name: str) -> bytes:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "drive.img")
        path.write_bytes(image)
        return _mtools("mcopy", path, f"::{name}", "-")


def code_offset(image: bytes) -> int | None:
    """Where code.py's first byte lies in the image."""
    cluster_sectors, reserved, fats, entries, fat_sectors = struct.unpack_from(
        "<BHBH3xH", image, 13
    )
    root = (reserved + fats * fat_sectors) * SECTOR
    data = root + entries * ENTRY
    for entry in range(root, data, ENTRY):
        name, cluster = struct.unpack_from("<11s15xH", image, entry)
        if name == b"CODE    PY " and cluster:
            return int(data + (cluster - 2) * cluster_sectors * SECTOR)
    return None


def _mtools(tool: str, image: Path, *arguments: str | Path) -> bytes:
    if not shutil.which(tool):
        raise UserError(
            "The emulator needs mtools to make the drive. "
            "Install it, as with `apt install mtools` or `brew install mtools`."
        )
    result = subprocess.run(
        [tool, "-i", image, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"MTOOLS_SKIP_CHECK": "1"},
    )
    if result.returncode:
        complaint = result.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise UserError(complaint or f"{tool} failed")
    return result.stdout
