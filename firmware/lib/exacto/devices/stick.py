"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.stick import Stick

__all__ = ["Stick"]
