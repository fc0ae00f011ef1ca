"""One file a device. The game sees only these four logical buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREV, NEXT, OK, BACK = 0, 1, 2, 3


def installed() -> "Any":
    """The file of the device that this drive was flashed for."""
    with open("/exacto_device.txt") as file:
        name = file.read().strip().lower().replace("-", "_")
    return getattr(__import__("exacto.devices." + name).devices, name)
