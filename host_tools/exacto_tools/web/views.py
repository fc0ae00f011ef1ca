"""The screens that the site offers: the table, and a preview of each kind of device."""

from dataclasses import replace
from functools import cache

from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.payload.features import has_finger_layout

TABLE = "480x320-touch"
FIRST_HANDHELD = "240x240"


def name_for(device: DeviceInfo) -> str:
    """Of the view that shows what this device is like."""
    return device.size + "-touch" * has_finger_layout(device)


@cache
def views() -> dict[str, DeviceInfo]:
    """By name, the smallest first. Each is the device that the firmware then sees."""
    ordered = sorted(catalogue.devices().values(), key=lambda one: (one.screen, name_for(one)))
    return {name_for(device): _in_a_browser(device) for device in ordered}


def _in_a_browser(device: DeviceInfo) -> DeviceInfo:
    """Today's boards are the same for everyone only if one screen alone has them."""
    name, by_touch = name_for(device), has_finger_layout(device)
    features = ("sound", "hosted", "touch" if by_touch else "led")
    return replace(
        device,
        name=name,  # no device file has this name, so none goes on the drive
        chip=catalogue.device("picosystem").chip._replace(safe_mode=False),
        features=features + ("calendar",) * (name == TABLE),
        labels=() if by_touch else ("A", "B"),
    )
