"""Pins: CircuitPython's ports/atmel-samd/boards/pygamer, and Adafruit_Arcada_PyGamer.h."""

import board

from exacto.devices import badge
from exacto.devices.base import Device

HARDWARE = "Adafruit PyGamer"
SCREEN = (160, 128)
BOARD_IDS = ("pygamer",)
CHIP = "samd51"
FEATURES = ("sound", "led", "battery")
LABELS = ("A", "B")


def _extras(device: Device) -> None:
    from exacto.devices.stick import Stick

    device.stick = Stick(board.JOYSTICK_X, board.JOYSTICK_Y, 4)
    badge.extras(device)


def create() -> Device:
    keys = badge.buttons(4)
    return Device(board.DISPLAY, keys, badge.KEYMAP, LABELS, FEATURES, CHIP, _extras)
