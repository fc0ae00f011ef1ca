"""Pico or Pico 2 with Waveshare Pico-LCD-1.3."""

HARDWARE = "Pico or Pico 2 with Waveshare Pico-LCD-1.3"
SCREEN = (240, 240)
BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)
CHIP = "rp2"
FEATURES = ()
LABELS = ("A", "B")
