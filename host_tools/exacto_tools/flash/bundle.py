"""A zip of the drive's files, for someone who has no Python."""

import io
import zipfile
from pathlib import Path

from exacto_tools import payload
from exacto_tools.catalogue import DeviceInfo
from exacto_tools.errors import UserError
from exacto_tools.payload import Form


def write(device: DeviceInfo, out: Path, source: bool) -> None:
    """The same files give the same zip. It holds no settings.toml, so the owner's survives."""
    if out.exists() and not (out.is_file() and _is_bundle(out)):
        raise UserError(f"{out} exists and is not an Exacto bundle. Give --out another file name.")
    files = payload.build(device, Form.SOURCE if source else Form.BYTECODE_AT_TOP)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # Entry points last, so that a device which reloads halfway does not start them.
        for path in sorted(files, key=lambda path: path in payload.ENTRY_POINTS):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(buffer.getvalue())


def _is_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return payload.DEVICE_FILE in archive.namelist()
    except zipfile.BadZipFile:
        return path.stat().st_size == 0
