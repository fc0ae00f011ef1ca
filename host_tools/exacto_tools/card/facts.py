"""What a card needs to know of a device, as plain data that the set-up page can fetch too."""

from dataclasses import asdict
from typing import Any

from exacto_tools.card import buttons, photos
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.pages import look


def of(device: DeviceInfo, language: str) -> dict[str, Any]:
    return {
        "photos": {name: look.photo(one) for name, one in photos.take(device, language).items()},
        "keys": asdict(buttons.of(device)) if device.labels else None,
        "can_be_a_kiosk": bool(device.description) or device.chip.safe_mode,
        "has_touch": "touch" in device.features,
        "has_sound": "sound" in device.features,
    }
