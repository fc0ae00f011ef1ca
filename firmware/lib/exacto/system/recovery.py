"""Run by safemode.py, after a fault in CircuitPython itself or a dip in power."""

import time

import microcontroller
import supervisor

from exacto.devices.drivers import dips
from exacto.devices.real import RealStorage
from exacto.storage import settings_file
from exacto.storage.opening import open_saves

_SETTLE_SECONDS = 2  # for the supply, before we write to flash
_GUARDED_SECONDS = 8  # between tries, where nothing counts them in a row
_WEAK_SUPPLY_SECONDS = 60  # between tries, once restarting has stopped helping


def leave_safe_mode() -> None:
    """Staying in safe mode opens USB and shows the reason, which is right for a lasting fault."""
    brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
    time.sleep(_SETTLE_SECONDS)
    device = RealStorage()
    saves = open_saves(device)
    erases = not saves.journal.appends
    if brownout and erases and settings_file.load(device.drive, saves)[0]["kiosk"]:
        # A guest can make the power dip, and so must not get an erase by it.
        dips.hold(max(dips.held(), saves.counts["brownouts"]) + 1)
        time.sleep(_GUARDED_SECONDS)
        microcontroller.reset()
    elif saves.count_fault("brownouts" if brownout else "crashes"):
        microcontroller.reset()
    elif brownout:
        time.sleep(_WEAK_SUPPLY_SECONDS)
        microcontroller.reset()
