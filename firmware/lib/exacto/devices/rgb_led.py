"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.rgb_led import RgbLed

__all__ = ["RgbLed"]
