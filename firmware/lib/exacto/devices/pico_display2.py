"""Pico or Pico 2 with Pimoroni Display Pack 2.0 or 2.8."""

HARDWARE = "Pico or Pico 2 with Pimoroni Display Pack 2.0 or 2.8"
SCREEN = (320, 240)
BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)
CHIP = "rp2"
FEATURES = ("led",)
LABELS = ("X", "A")
