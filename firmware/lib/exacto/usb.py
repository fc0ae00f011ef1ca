"""Run by boot.py. CircuitPython's safe mode skips it, so there is always a way back in."""

import sys

import microcontroller
import storage
import usb_cdc

from exacto import settings_file
from exacto.saves import Saves


def close_in_kiosk() -> None:
    saves = Saves(microcontroller.nvm, sys.platform.startswith("RP"))
    settings = settings_file.load("", saves.settings)[0]
    if settings["kiosk"] and not saves.guards["usb_open"]:
        storage.disable_usb_drive()
        usb_cdc.disable()
