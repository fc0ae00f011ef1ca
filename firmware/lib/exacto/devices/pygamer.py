"""Adafruit PyGamer."""

HARDWARE = "Adafruit PyGamer"
SCREEN = (160, 128)
BOARD_IDS = ("pygamer",)
CHIP = "samd51"
FEATURES = ("sound", "led", "battery")
LABELS = ("A", "B")
