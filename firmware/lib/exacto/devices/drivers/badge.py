"""What the PyBadge and the PyGamer share.

Pins: CircuitPython's ports/atmel-samd/boards/{pybadge,pygamer}, and Boards/ in Adafruit_Arcada.
"""

import board
import keypad

from exacto.devices import BACK, DOWN, LEFT, NEXT, OK, PREV, RIGHT, UP
from exacto.devices.real import SCAN, RealDevice

# B, A, start, select, right, down, up, left
KEYMAP = (BACK, OK, NEXT, PREV, RIGHT, DOWN, UP, LEFT)


def buttons(count: int) -> keypad.ShiftRegisterKeys:
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=count,
        value_when_pressed=True,
        interval=SCAN,
    )


def extras(device: RealDevice) -> None:
    from exacto.devices.drivers.battery import Supply
    from exacto.devices.drivers.pixels import Pixels
    from exacto.devices.drivers.speaker import Speaker

    device.speaker = Speaker(board.SPEAKER, board.SPEAKER_ENABLE).tone
    device.lamp = Pixels(board.NEOPIXEL, 5).show
    device.supply = Supply(None, board.A6, 2)
