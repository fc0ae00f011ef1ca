"""What the page says of each device: what to buy, and how CircuitPython gets onto it."""

import re
from typing import NamedTuple

from exacto_tools.connection.boot_out import download_page
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.payload import deck_files

NOT_ADVISED = ("cyd",)  # it probably has too little memory
FOR_A_FAMILY, FOR_A_CAFE = "pyportal", "pico-touch28"
CARDBOARD_MM = 90
_GLASS_MM_IF_UNSTATED = 35

# Facts that no device file has. A device that is not named here gets the commonest case.
_WITH_USB_C = ("feather-reverse-tft", "picosystem", "pyportal-titano", "t-display-s3")
_BATTERIES = {
    **dict.fromkeys(("feather-reverse-tft", "pybadge", "pygamer", "t-display-s3"), "socket"),
    "picosystem": "built in",
}
_MODEL_NAMES = {  # where a device may be built on one of several
    "raspberry_pi_pico": "Pico",
    "raspberry_pi_pico_w": "Pico W",
    "raspberry_pi_pico2": "Pico 2",
    "raspberry_pi_pico2_w": "Pico 2 W",
    "adafruit_feather_esp32s2_reverse_tft": "Feather ESP32-S2 Reverse TFT",
    "adafruit_feather_esp32s3_reverse_tft": "Feather ESP32-S3 Reverse TFT",
}
# By chip. On an ESP32, the installer on the device's own page brings a bootloader with it.
_LOADERS = {"rp2": "bootsel", "samd51": "reset twice", "nrf52840": "reset twice"}
_OLDEST_BOOTLOADERS = {"samd51": "3.9.0", "nrf52840": "0.6.1"}


class Offer(NamedTuple):
    device: DeviceInfo
    parts: list[str]  # one of each is needed
    socket: str
    battery: str  # "built in", "socket" or ""
    board_mm: list[int]  # on each panel that it may have
    glass: tuple[float, float]  # the largest of those, in mm
    loader: str
    oldest_bootloader: str
    downloads: dict[str, str]  # CircuitPython's page, by the hardware's name


def parts_of(device: DeviceInfo) -> list[str]:
    """In words that need no translation."""
    return re.sub(", | or ", " / ", device.hardware.replace(', the "', ' "')).split(" with ")


def every() -> list[Offer]:
    """Those that we advise come first, and then those with the largest boards."""

    def order(offer: Offer) -> tuple[bool, bool, int]:
        name, largest = offer.device.name, max(offer.board_mm, default=0)
        return name in NOT_ADVISED, name not in (FOR_A_FAMILY, FOR_A_CAFE), -largest

    return sorted(map(_offer, catalogue.devices().values()), key=order)


def _offer(device: DeviceInfo) -> Offer:
    board, _ = deck_files.for_screen(device.screen, device.aspect)
    (width, height), chip, parts = device.screen, device.chip.name, parts_of(device)
    widest = max(device.glass_mm, default=_GLASS_MM_IF_UNSTATED)
    return Offer(
        device,
        parts,
        socket="USB-C" if device.name in _WITH_USB_C else "Micro-USB",
        battery=_BATTERIES.get(device.name, ""),
        board_mm=[round(glass * board.width / width) for glass in device.glass_mm],
        glass=(widest, widest * height / width),
        loader="picosystem" if device.name == "picosystem" else _LOADERS.get(chip, "installer"),
        oldest_bootloader=_OLDEST_BOOTLOADERS.get(chip, ""),
        downloads={_MODEL_NAMES.get(one, parts[0]): download_page(one) for one in device.board_ids},
    )
