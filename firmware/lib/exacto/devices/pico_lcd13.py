"""Pins: Python/Pico-LCD-1.3 in waveshare/Pico_code."""

import board
import keypad

from exacto.devices import BACK, NEXT, OK, PREV
from exacto.devices.base import SCAN, Device
from exacto.devices.st7789 import panel

HARDWARE = "Pico or Pico 2 with Waveshare Pico-LCD-1.3"
SCREEN = (240, 240)
BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)
CHIP = "rp2"
FEATURES = ()
LABELS = ("A", "B")


def _extras(device: Device) -> None:
    from exacto.devices.battery import Supply

    device.supply = Supply(board.VBUS_SENSE)


def create() -> Device:
    display = panel(SCREEN, board.GP10, board.GP11, board.GP9, board.GP8, board.GP13, board.GP12)
    stick = (board.GP16, board.GP2, board.GP20, board.GP18, board.GP3)  # left up right down in
    face = (board.GP15, board.GP17, board.GP19, board.GP21)  # A B X Y
    keymap = (PREV, PREV, NEXT, NEXT, OK, OK, BACK, PREV, NEXT)
    keys = keypad.Keys(stick + face, value_when_pressed=False, interval=SCAN)
    return Device(display, keys, keymap, LABELS, FEATURES, CHIP, _extras)
