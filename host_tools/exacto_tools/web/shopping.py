"""What to buy for each view, in words that need no translation."""

import re
from typing import NamedTuple

from exacto_tools.devices import catalogue
from exacto_tools.web.views import name_for, views

_NOT_ADVISED = ("cyd",)  # it probably has too little memory


class Purchase(NamedTuple):
    parts: list[str]  # one of each is needed
    is_complete: bool  # a handheld with sound, which can run on a battery


def by_view() -> dict[str, list[Purchase]]:
    """For each, the complete handhelds come first."""
    offers: dict[str, list[Purchase]] = {name: [] for name in views()}
    for device in sorted(catalogue.devices().values(), key=lambda one: -len(one.features)):
        if device.name in _NOT_ADVISED:
            continue
        parts = re.sub(", | or ", " / ", device.hardware).split(" with ")
        is_complete = {"sound", "battery"} <= set(device.features)
        offers[name_for(device)].append(Purchase(parts, is_complete))
    return offers
