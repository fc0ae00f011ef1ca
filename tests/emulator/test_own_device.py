"""Described devices and the Display Pack 1.14 on real CircuitPython, against the simulator."""

import numpy as np
import pytest
from descriptions import ILI9341, OK_JOINED_TO_SUPPLY, ST7735R, ST7789, changed
from emulator.tandems import compare_a_whole_match, tandems
from emulator.test_serial_on_pico import PATIENCE, text_on
from flash.drives import put
from flash.isolation import computer, exacto  # noqa: F401

from exacto_tools.dev.bench.drive import flashed
from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.flash import guard
from exacto_tools.simulator.machine import Simulator

CARD = "EXACTO_TEST_CARD = 1\n"
# The Display Pack 1.14 once more, with the values of Adafruit's example for its driver.
DISPLAY_PACK = """
[display]
driver = "st7789"
size = "240x135"
rotation = 270
rowstart = 40
colstart = 53
clock = "GP18"
data = "GP19"
cs = "GP17"
dc = "GP16"
backlight = "GP20"
[buttons]
prev = { pin = "GP12", label = "A" }
next = { pin = "GP14", label = "X" }
ok = { pin = "GP15", label = "Y" }
back = "GP13"
"""


@pytest.mark.parametrize(
    "device", ["pico-display", ILI9341, ST7735R], ids=lambda one: str(one)[-24:]
)
def test_a_whole_match_looks_the_same_after_every_press(uf2, device):
    compare_a_whole_match(uf2, str(device))


def test_three_buttons_of_both_polarities_and_no_cs_on_a_size_that_we_do_not_ship(uf2, tmp_path):
    mine = changed(ST7789, tmp_path, OK_JOINED_TO_SUPPLY, ('cs = "GP17"', "cs = none"))
    with tandems(uf2, str(mine), "EXACTO_SEED = 1\n") as (tandem, _):
        tandem.press("next prev ok ok ok next ok prev back back")
        assert tandem.screen_name == "play.pause"


def test_a_built_in_display_with_a_pad_and_a_buzzer(picosystem_uf2, tmp_path):
    pad = "".join(f'{way} = "SW_{way}"\n' for way in ("up", "down", "left", "right"))
    (tmp_path / "mine.toml").write_text(
        '[display]\ndriver = "built-in"\nsize = "240x240"\n'
        f'[buttons]\nok = "SW_A"\n{pad}[sound]\nbuzzer = "AUDIO"'
    )
    with tandems(picosystem_uf2, str(tmp_path / "mine.toml"), "EXACTO_SEED = 1\n") as (
        tandem,
        pico,
    ):
        tandem.press("right left ok ok ok down right ok back back")
        assert tandem.screen_name == "play.pause" and pico.notes()


def card_as_seen(uf2, flashed_as, built_as):
    """How many pixels of the test card are wrong, after three presses."""
    with (
        flashed(str(flashed_as), CARD) as drive,
        Pico(uf2, drive, str(built_as)) as pico,
        Simulator(str(flashed_as)) as simulator,
    ):
        simulator.write_settings(test_card=1)
        simulator.power_on().press("ok back next")
        assert pico.run_until_drawn()
        pico.play("wait:2000 ok back next wait:300")
        return int(
            (np.asarray(simulator.picture()) != np.asarray(pico.picture())).any(axis=2).sum()
        )


def test_adafruits_driver_and_ours_agree_on_where_the_display_packs_glass_is(uf2, tmp_path):
    (tmp_path / "pack.toml").write_text(DISPLAY_PACK)
    assert card_as_seen(uf2, tmp_path / "pack.toml", "pico-display") == 0


@pytest.mark.parametrize(
    "slip",
    [
        ("bgr = true", "bgr = false"),
        ("colstart = 0", "colstart = 2"),
        ("rotation = 90", "rotation = 270"),
        ("rowstart = 0", "invert = true"),
    ],
)
def test_the_test_card_shows_a_wrong_line_and_the_right_one_cures_it(uf2, tmp_path, slip):
    real = changed(ST7735R, tmp_path, slip)
    assert card_as_seen(uf2, ST7735R, real) > 100
    assert card_as_seen(uf2, real, real) == 0


@pytest.mark.parametrize("wrong_pin", [None, "GP99"])
def test_the_self_test_the_doctor_and_the_console_name_a_pin_that_the_device_lacks(
    uf2,
    tmp_path,
    exacto,  # noqa: F811
    wrong_pin,
):
    mine = changed(ILI9341, tmp_path, ("GP11", wrong_pin or "GP11"))
    with flashed(str(mine)) as drive, Pico(uf2, drive, str(ILI9341)) as pico:
        pico.run(5000)
        put(drive, {"boot_out.txt": pico.drive_file("boot_out.txt")})
        pico.serial_input(b"\x04")  # a reload, since the first start was over before USB was up
        pico.run(2000)
        said = [pico.serial_output()]
        for command in ("doctor", "flash"):
            with pico.free_running():
                result = exacto(
                    command, "--drive", drive, "--port", pico.port, "--timeout", PATIENCE
                )
            said.append(result.out + result.err)
            assert result.status == bool(wrong_pin), said
    assert ["no pin GP99, for back in [buttons]" in one for one in said] == [bool(wrong_pin)] * 3
    assert ("self-test passed" in said[-1]) != bool(wrong_pin)


@pytest.mark.parametrize("path", [ILI9341, ST7735R], ids=lambda path: path.stem)
def test_the_guard_shows_its_message_with_no_other_file(uf2, tmp_path, path):
    put(tmp_path / "drive", {"code.txt": guard.source(catalogue.device(str(path)))})
    with Pico(uf2, tmp_path / "drive", str(path), usb=False) as pico:
        pico.run(5000)
        assert pico.run_until_quiet()
        assert text_on(pico.picture())[-2:] == ["install incomplete,", "install it again"]
