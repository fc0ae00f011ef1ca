"""Everything that goes on a device's drive. `assembly` puts it together."""

from enum import Enum

from exacto_tools.devices.catalogue import DeviceInfo

DEVICE_FILE = "exacto_device.txt"
LICENCES_FILE = "exacto_licences.txt"


class Form(Enum):
    """How the modules go on the drive.

    A `.py` hides a `.mpy` beside it, and unpacking a zip deletes nothing. So a bundle's bytecode
    goes at the top of the drive, which CircuitPython searches before lib/.
    """

    BYTECODE = "compiled, under lib/"
    BYTECODE_AT_TOP = "compiled, at the top of the drive"
    SOURCE = "as in the checkout, under lib/"
    SHORT_SOURCE = "the same with tabs, and with no docstrings, annotations or comments"


def deck_path(device: DeviceInfo) -> str:
    return f"boards_data/{device.size}.deck"
