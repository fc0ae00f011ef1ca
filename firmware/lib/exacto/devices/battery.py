"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.battery import Supply

__all__ = ["Supply"]
