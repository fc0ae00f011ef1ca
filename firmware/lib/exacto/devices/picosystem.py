"""Pimoroni PicoSystem."""

HARDWARE = "Pimoroni PicoSystem"
SCREEN = (240, 240)
BOARD_IDS = ("pimoroni_picosystem",)
CHIP = "rp2"
FEATURES = ("sound", "led", "battery")
LABELS = ("A", "B")
