"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.piezo import Piezo

__all__ = ["Piezo"]
