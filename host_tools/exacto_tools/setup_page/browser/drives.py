"""Tells a device's drive from any other folder, and names a drive's faults."""

from collections.abc import Iterator
from contextlib import contextmanager

from exacto_tools.connection import boot_out
from exacto_tools.connection.boot_out import KnownDrive
from exacto_tools.devices import catalogue
from exacto_tools.disk.causes import Cause, cause_of
from exacto_tools.payload import DEVICE_FILE
from exacto_tools.setup_page.browser.messages import Refusal, refused_as
from exacto_tools.setup_page.browser.picked_folder import PickedFolder

_FAULTS = {Cause.FULL: "drive_full", Cause.FORBIDDEN: "drive_refuses"}


@contextmanager
def opened(folder: PickedFolder) -> Iterator[KnownDrive]:
    try:
        yield _recognised(folder)
    except OSError as error:
        raise Refusal(_FAULTS.get(cause_of(error), "drive_lost"), file=error.filename) from None


def _recognised(folder: PickedFolder) -> KnownDrive:
    """By its top alone: a wrong folder may hold a whole disk."""
    names = folder.names()
    if boot_out.NAME not in names:
        if boot_out.BOOTLOADER_FILE in names:
            raise Refusal("bootloader")
        raise Refusal("restart_first" if DEVICE_FILE in names else "not_a_drive")
    with refused_as("restart_first"):
        boot = boot_out.parse(folder, folder.read(names[boot_out.NAME]))
    if not boot.board_id:
        raise Refusal("restart_first")
    for device in catalogue.devices().values():
        if boot.board_id in device.drives:
            folder.drive_kib = device.drives[boot.board_id].kib
    return KnownDrive(folder, boot)
