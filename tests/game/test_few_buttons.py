"""Two or three buttons, and the test card. test_everything_fits.py tours with them too."""

from dataclasses import replace

import pytest
from descriptions import ST7735R
from looking import lines, shown
from playing import PIN, as_regulars, run_to_the_initials, start, stored, unlock

from exacto.devices import chips
from exacto.devices.description import BUTTON_NAMES
from exacto_tools.dev.views import sprites
from exacto_tools.devices import catalogue
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player

FEW = {
    "clue": {"next", "ok"},
    "feather-reverse-tft": {"prev", "next", "ok"},
    str(ST7735R): {"next", "ok"},
}


@pytest.mark.parametrize("device", FEW, ids=lambda name: name[-12:])
def test_a_run_its_initials_and_the_staff_menu_need_no_other_button(device, monkeypatch):
    simulator, used = start(device, pin=PIN), set()
    set_key = simulator.device.set_key
    monkeypatch.setattr(
        simulator.device,
        "set_key",
        lambda key, down: (used.add(BUTTON_NAMES[key]), set_key(key, down)),
    )
    player = run_to_the_initials(simulator)
    player.type("ZB")
    simulator.press("back")  # rubs out
    player.type("OE")
    simulator.press("ok ok back")
    unlock(simulator)
    player.open("players")
    simulator.press("back")
    saves = stored(simulator)
    assert (saves.scores[0].initials, saves.settings["players"][0]) == ("ZOE", 3)
    assert (simulator.screen_name, used) == ("menus.title", FEW[device])


@pytest.mark.parametrize("device", FEW, ids=lambda name: name[-12:])
def test_the_hints_say_that_back_is_held(device):
    simulator = as_regulars(start(device))
    simulator.press("ok ok wait:400")
    assert "hold:" in shown(simulator)
    simulator.press("ok")
    label = simulator.info.labels[0]
    held_key = simulator.app.parts.ui.art.kept[f"key{len(label)}."][0]
    assert any(one.bitmap is held_key for one, _, _ in sprites(simulator.device.display.root_group))
    simulator.press("hold:ok:700")
    assert simulator.screen_name == "play.pause"


def test_a_device_file_with_longer_labels_shows_two_letters_of_each():
    device = replace(catalogue.device("pybadge"), labels=["START", "SELECT"])
    simulator = start(device)
    simulator.press("ok")
    assert {"ST", "SE"} <= set(shown(simulator).split())


def counts(simulator):
    return [words for words, _ in lines(simulator) if words.isdigit()]


def test_the_test_card_opens_with_no_press_and_waits_for_every_button():
    simulator = start("pico-display", test_card=1, volume="a notice must not come first")
    simulator.step_ms = 100
    simulator.press("ok ok prev next wait:120000")
    assert (simulator.screen_name, counts(simulator)) == ("staff.test_card", ["1", "1", "2", "0"])
    simulator.press("back wait:12000")
    assert simulator.screen_name == "menus.title"


def test_the_test_card_tells_a_pads_ways_from_previous_and_next():
    simulator = start("pybadge", test_card=1)
    simulator.press("up left left")
    assert counts(simulator) == list("00001020")


@pytest.mark.parametrize("device", ["pybadge", "pico-display", "pico-display2"])
def test_the_test_card_has_a_frame_a_top_and_a_name_beside_each_colour(device):
    simulator = start(device, drawing=Drawing.ON_DEMAND, test_card=1)
    picture, places = simulator.picture(), dict(lines(simulator))
    right, bottom = picture.width - 1, picture.height - 1
    assert {picture.getpixel((x, y)) for x in (0, right) for y in (0, bottom)} == {(255, 255, 255)}
    assert places["Top"][3] < picture.height // 6
    for name, rgb in (("red", (255, 0, 0)), ("green", (0, 255, 0)), ("blue", (0, 0, 255))):
        left, top, _, foot = places[name]
        assert picture.getpixel((left - 9, (top + foot) // 2)) == rgb


def test_a_chip_with_no_known_way_back_in_refuses_kiosk_mode_in_the_file_and_the_menu():
    simulator = Simulator("pybadge", drawing=Drawing.NONE)
    simulator.device.chip = chips.UNKNOWN
    simulator.write_settings(kiosk=1, pin=PIN)
    assert "Kiosk mode stays off" in shown(simulator.power_on())
    simulator.press("ok")
    unlock(simulator)
    Player(simulator).open("kiosk")
    assert "Kiosk mode stays off" in shown(simulator)
    assert (simulator.app.parts.settings["kiosk"], simulator.resets) == (0, 0)
