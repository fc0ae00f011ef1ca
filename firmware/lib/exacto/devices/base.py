"""Where device files written for 1.0 import `RealDevice` from, as `Device`."""

from exacto.devices.real import SCAN
from exacto.devices.real import RealDevice as Device

__all__ = ["SCAN", "Device"]
