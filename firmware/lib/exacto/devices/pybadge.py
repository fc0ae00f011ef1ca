"""Pins: CircuitPython's ports/atmel-samd/boards/pybadge, and Adafruit_Arcada_PyBadge.h."""

import board

from exacto.devices import badge
from exacto.devices.base import Device

HARDWARE = "Adafruit PyBadge, PyBadge LC or EdgeBadge"
SCREEN = (160, 128)
BOARD_IDS = ("pybadge",)
CHIP = "samd51"
FEATURES = ("sound", "led", "battery")
LABELS = ("A", "B")


def create() -> Device:
    keys = badge.buttons(8)
    return Device(board.DISPLAY, keys, badge.KEYMAP, LABELS, FEATURES, CHIP, badge.extras)
