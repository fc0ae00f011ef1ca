"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.speaker import Speaker

__all__ = ["Speaker"]
