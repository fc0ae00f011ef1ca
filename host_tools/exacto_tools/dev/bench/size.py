"""How much of each device's drive an install takes."""

from collections.abc import Iterator

from exacto_tools import payload
from exacto_tools.devices import catalogue
from exacto_tools.flash.clusters import SECTOR_BYTES, cluster_bytes, install_bytes
from exacto_tools.payload import assembly


def measure() -> Iterator[str]:
    yield f"Drive space in {SECTOR_BYTES}-byte clusters (budget 420 KB), counted on the desktop:"
    for device in catalogue.devices().values():
        files, source = assembly.build(device), assembly.build(device, payload.Form.SOURCE)
        own = "".join(
            f", {_kb(files, cluster_bytes(drive.kib))} on {board_id}"
            for board_id, drive in device.drives.items()
            if cluster_bytes(drive.kib) != SECTOR_BYTES
        )
        yield f"  {device.name}: {_kb(files)}{own}; with --source {_kb(source)}"


def _kb(files: dict[str, bytes], cluster: int = SECTOR_BYTES) -> str:
    return f"{install_bytes(files, cluster) / 1000:.0f} KB"
