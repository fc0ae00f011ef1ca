"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.st7789 import panel

__all__ = ["panel"]
