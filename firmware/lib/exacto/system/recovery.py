"""Run by safemode.py, after a fault in CircuitPython itself or a dip in power."""

import time

import microcontroller
import supervisor

from exacto.devices.real import RealStorage
from exacto.devices.save_file import RealSaveFile
from exacto.storage.opening import open_saves

_SETTLE_SECONDS = 2  # for the supply, before we write to flash
_WEAK_SUPPLY_SECONDS = 60  # between tries, once restarting has stopped helping


def leave_safe_mode() -> None:
    """Staying in safe mode opens USB and shows the reason, which is right for a lasting fault."""
    brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
    time.sleep(_SETTLE_SECONDS)
    device = RealStorage()
    device.file = RealSaveFile()
    if open_saves(device).count_fault("brownouts" if brownout else "crashes"):
        microcontroller.reset()
    elif brownout:
        time.sleep(_WEAK_SUPPLY_SECONDS)
        microcontroller.reset()
