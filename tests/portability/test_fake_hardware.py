"""The fakes refuse what a chip refuses. Without that, the device tests would prove little."""

import pytest
from fake_hardware import Hardware, Reset

PICO = "raspberry_pi_pico"
IMPORTS = "import analogio, board, busio, digitalio, pwmio\n"


@pytest.mark.parametrize(
    ("board_id", "source", "message"),
    [
        (PICO, "board.SW_A", "SW_A"),
        ("raspberry_pi_pico_w", "board.GP25", "GP25"),
        ("raspberry_pi_pico2", "import alarm", "no module named 'alarm'"),
        (PICO, "import audioio", "no module named 'audioio'"),
        (PICO, "digitalio.DigitalInOut(board.GP26); analogio.AnalogIn(board.A0)", "in use"),
        ("pybadge", "digitalio.DigitalInOut(board.TFT_CS)", "in use"),
        (PICO, "analogio.AnalogIn(board.GP2)", "no ADC"),
        (PICO, "busio.SPI(board.GP11, board.GP10)", "Invalid pins"),
        (PICO, "busio.SPI(board.GP10, board.GP19)", "Invalid pins"),
        (PICO, "pwmio.PWMOut(board.GP4); pwmio.PWMOut(board.GP20)", "share a PWM channel"),
        ("pimoroni_picosystem", "pwmio.PWMOut(board.LED_G)", "share a PWM frequency"),
        (PICO, "pwmio.PWMOut(board.GP4).frequency = 440", "Invalid variable_frequency"),
        (PICO, "pwmio.PWMOut(board.GP4).duty_cycle = 65536", "0-65535"),
        ("raspberry_pi_pico_w", "pwmio.PWMOut(board.LED)", "radio"),
        (PICO, "import microcontroller; microcontroller.watchdog.timeout = 9", "too long"),
        (PICO, "import microcontroller; microcontroller.nvm[4095:4097] = b'ab'", "lengths"),
    ],
)
def test_refuses(board_id, source, message):
    with pytest.raises(Exception, match=message):
        Hardware(board_id).run(IMPORTS + source)


def test_a_starved_watchdog_resets():
    hardware = Hardware(PICO)
    hardware.watchdog.timeout = 8
    hardware.watchdog.mode = "RESET"
    hardware.sleep(7.9)
    with pytest.raises(Reset):
        hardware.sleep(0.1)


def test_a_device_file_fails_on_other_hardware():
    with pytest.raises(AttributeError, match="BUTTON_CLOCK"):
        Hardware(PICO).load("exacto.devices.pybadge").create()
