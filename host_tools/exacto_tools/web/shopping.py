"""What to buy for each screen size, in words that need no translation."""

import re
from typing import NamedTuple

from exacto_tools.devices import catalogue


class Purchase(NamedTuple):
    parts: list[str]  # one of each is needed
    is_complete: bool  # a handheld with sound, which can run on a battery


def by_size() -> dict[str, list[Purchase]]:
    """The smallest first, and for each the complete handhelds first."""
    sizes: dict[str, list[Purchase]] = {size: [] for size in catalogue.by_size()}
    for device in sorted(catalogue.devices().values(), key=lambda one: -len(one.features)):
        parts = re.sub(", | or ", " / ", device.hardware).split(" with ")
        sizes[device.size].append(Purchase(parts, {"sound", "battery"} <= set(device.features)))
    return sizes
