"""Adafruit PyBadge, PyBadge LC or EdgeBadge."""

HARDWARE = "Adafruit PyBadge, PyBadge LC or EdgeBadge"
SCREEN = (160, 128)
BOARD_IDS = ("pybadge",)
CHIP = "samd51"
FEATURES = ("sound", "led", "battery")
LABELS = ("A", "B")
