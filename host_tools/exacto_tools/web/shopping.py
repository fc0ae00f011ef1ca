"""What to buy for each view, in words that need no translation."""

from typing import NamedTuple

from exacto_tools.devices import catalogue
from exacto_tools.setup_page.offers import NOT_ADVISED, parts_of
from exacto_tools.web.views import name_for, views


class Purchase(NamedTuple):
    parts: list[str]  # one of each is needed
    is_complete: bool  # a handheld with sound, which can run on a battery


def by_view() -> dict[str, list[Purchase]]:
    """For each, the complete handhelds come first."""
    purchases: dict[str, list[Purchase]] = {name: [] for name in views()}
    for device in sorted(catalogue.devices().values(), key=lambda one: -len(one.features)):
        if device.name in NOT_ADVISED:
            continue
        is_complete = {"sound", "battery"} <= set(device.features)
        purchases[name_for(device)].append(Purchase(parts_of(device), is_complete))
    return purchases
