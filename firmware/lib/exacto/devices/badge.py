"""Where device files written for 1.0 import this driver from."""

from exacto.devices.drivers.badge import KEYMAP, buttons, extras

__all__ = ["KEYMAP", "buttons", "extras"]
