"""A zip of the drive's files, for someone who has no Python."""

import zipfile
from dataclasses import replace
from pathlib import Path

from exacto.devices.chips import CHIPS
from exacto_tools import payload
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.files import plain_size
from exacto_tools.disk.outputs import Kind, Output
from exacto_tools.flash import bundle_file, kiosk
from exacto_tools.payload import Form, assembly, settings_edit
from exacto_tools.payload.modules import ENTRY_POINTS
from exacto_tools.payload.settings import SETTINGS, Values

MAX_BYTES = 4 * 1024 * 1024  # many times the size of any bundle


def write(device: DeviceInfo, path: Path, source: bool, settings: Values) -> None:
    """With no `settings` the zip holds no settings.toml, so the owner's survives."""
    out = Output(path, Kind("an Exacto bundle", _is_bundle))
    if settings.get("kiosk"):
        kiosk.require_way_back_in(device)
        settings = {"pin": kiosk.Pins().spare} | settings
    files = _game(device, source)
    if settings:
        files[SETTINGS] = settings_edit.with_values(b"", settings, from_menu=None)
    out.write(bundle_file.zipped(files))
    replaced = ", ".join(name for name in (*ENTRY_POINTS, SETTINGS) if name in files)
    out.tell(
        f"Wrote {path}. It replaces {replaced} on the device, so first save any of those that "
        f"are your own. {_how_to_copy(device)}"
    )
    if settings.get("kiosk"):
        out.tell(f"The staff PIN is {settings['pin']}. Write it down.")


def _game(device: DeviceInfo, source: bool) -> dict[str, bytes]:
    if device.description:  # its chip is not known, so it gets a save file that suits any
        device = replace(device, chip=max(CHIPS, key=lambda chip: chip.file_blocks))
    if source:
        return bundle_file.with_lib_first(assembly.build(device, Form.SOURCE))
    return assembly.build(device, Form.BYTECODE_AT_TOP)


def _how_to_copy(device: DeviceInfo) -> str:
    if device.description or device.chip.safe_mode:
        return (
            "Then unpack the zip, copy everything in it to the top of the CIRCUITPY drive, eject "
            "the drive and reset the device."
        )
    return (
        "This device shows no drive, so unpack the zip, upload everything in it with "
        "code.circuitpython.org, and press reset."
    )


def _is_bundle(path: Path) -> bool:
    """An owner's zip of a whole drive has our files too, but with dates, which ours lack."""
    if plain_size(path) > MAX_BYTES:
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            dates = {entry.date_time for entry in archive.infolist()}
            has_the_game = payload.DEVICE_FILE in archive.namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False
    return has_the_game and dates == {zipfile.ZipInfo().date_time}
