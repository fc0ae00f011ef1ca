"""What the owner has filled in, as settings."""

import msgspec

from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.flash import kiosk, wanted
from exacto_tools.payload.settings import Values
from exacto_tools.setup_page.browser.messages import Message, refused_as


class Choices(msgspec.Struct):
    kiosk: bool
    language: str
    name: str
    pin: str


def as_settings(choices: Choices, device: DeviceInfo) -> Values:
    """An empty name or PIN stays as the device has it.

    A kiosk must be given its PIN: one that was set in its menu cannot be read, to tell the owner.
    """
    values: Values = {"kiosk": choices.kiosk, "language": choices.language}
    if choices.kiosk:
        with refused_as("no_kiosk"):
            kiosk.require_way_back_in(device)
    if choices.name.strip():
        with refused_as("bad_name"):
            values["name"] = wanted.checked_name(choices.name)
    if choices.kiosk or choices.pin.strip():
        with refused_as("bad_pin"):
            values["pin"] = wanted.checked_pin(choices.pin)
    return values


def remarks(settings: Values) -> list[Message]:
    found = []
    if (shown := wanted.shown_otherwise(str(settings.get("name", "")))) is not None:
        found.append(Message("name_shown", {"name": shown}))
    if settings.get("kiosk"):
        found.append(Message("kiosk_is_on", {"pin": settings["pin"]}))
    return found
