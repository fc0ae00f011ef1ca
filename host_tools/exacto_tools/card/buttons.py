"""What a card calls each of a device's buttons."""

from dataclasses import dataclass

from exacto.devices import BACK, NEXT, OK, PREV
from exacto.system.holds import when_held
from exacto_tools.devices.catalogue import DeviceInfo

LETTERS = 2  # as on the screen
# For a button with no label, in the order of a device's labels.
SIGNS = {OK: "✓", BACK: "←", PREV: "◂", NEXT: "▸"}


@dataclass
class Key:
    label: str
    held: bool = False


@dataclass
class Keys:
    ok: Key
    back: Key
    previous: Key | None = None  # None where a pad or a stick moves
    next: Key | None = None


def of(device: DeviceInfo) -> Keys:
    """A button that the device lacks is another one, held."""
    keys = {
        button: Key((label or SIGNS[button])[:LETTERS])
        for button, label in zip(SIGNS, device.labels, strict=False)
    }
    for stand_in, lacking in when_held(device.labels).items():
        keys[lacking] = Key(keys[stand_in].label, held=True)
    return Keys(*keys.values())
