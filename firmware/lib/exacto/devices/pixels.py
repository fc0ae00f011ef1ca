"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.pixels import Pixels

__all__ = ["Pixels"]
