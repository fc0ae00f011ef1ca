"""The PIN, and the operator's menu behind it."""

from dataclasses import replace

import pytest
from descriptions import ILI9341, changed
from looking import shown
from playing import PIN, SCORES, game, kiosk, leave_alone, start, stored, table, unlock

from exacto.draw.text import TICK
from exacto.storage.setting_table import SETTINGS
from exacto_tools.devices import catalogue
from exacto_tools.simulator.player import Player


def unlocked(**settings):
    simulator, player = kiosk(**settings)
    unlock(simulator)
    return simulator, player


def test_a_kiosk_with_no_pin_keeps_the_menu_shut():
    simulator, player = kiosk(pin="")
    player.open("operator")
    assert "EXACTO_PIN" in shown(simulator)


def rows_offered(device):
    simulator = start(device)
    Player(simulator).open("operator")
    return set(simulator.screen.keys)


def test_the_menu_offers_nothing_that_would_do_nothing(tmp_path):
    whole = catalogue.device("picosystem")
    every_row = rows_offered(whole)
    assert every_row >= {setting.name for setting in SETTINGS if setting.label}
    assert "open_usb" not in every_row, "it is open already, on all but a kiosk"
    sound, battery = {"sound", "volume"}, {"dim_after", "sleep_after"}
    kiosks = {"demo_after", "warn_after"}
    unlit = changed(ILI9341, tmp_path, ('backlight = "GP20"', ""))
    for device, left_out in (
        ("pico-display", sound),
        ("clue", battery),
        ("feather-reverse-tft", sound | battery),
        (replace(catalogue.device(str(ILI9341)), chip=whole.chip), battery),
        (str(unlit), battery | {"brightness"}),
        (replace(whole, features=("sound", "hosted")), battery | kiosks | {"kiosk"}),
    ):
        assert every_row - rows_offered(device) == left_out


def test_an_open_kiosk_says_so_until_it_is_closed():
    simulator, player = kiosk(name="Dice")
    for row, on_the_title in (("Open USB", "USB is open"), ("Close USB", "Dice")):
        unlock(simulator)
        player.move_to("open_usb")
        assert row in shown(simulator)
        simulator.press("ok wait:1000")
        assert on_the_title in shown(simulator)
        simulator.press("ok back")
        assert on_the_title in shown(simulator)
    assert "USB" not in shown(simulator)


@pytest.mark.parametrize("device", ["picosystem", "pybadge"])
def test_wrong_pins_slow_the_next_try_across_a_restart(device):
    simulator, player = kiosk(device)
    player.open("operator")
    saves, waits = stored(simulator).journal.save_number, []
    for _ in range(7):
        player.type("0000")
        waits.append(simulator.screen.lock.seconds_left())
        player.wait_until(lambda: not simulator.app.animation.running(), 70_000)
    assert waits == [2, 5, 15, 30, 60, 60, 60]
    assert stored(simulator).journal.save_number == saves + 5
    unlock(simulator.power_on())
    assert simulator.device.uptime >= 60_000 and stored(simulator).wrong_pins == 0


STAFF_TOOLS = [None, "name", "pin", "remove_score", "reset_scores", "counts", "test_card"]


@pytest.mark.parametrize("tool", STAFF_TOOLS)
@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ({"sleep_after": 1, "warn_after": 3600}, 15),
        ({"sleep_after": 0, "warn_after": 3600}, 75),
        ({"sleep_after": 60, "kiosk": 0}, 75),
    ],
)
def test_staff_screens_close_on_sleep_or_a_time_out_whatever_the_settings(tool, settings, seconds):
    simulator, player = unlocked(**settings)
    if tool:
        player.open(tool)
    simulator.device.battery_powered = True
    leave_alone(simulator, seconds)
    simulator.press("ok")
    assert not simulator.screen_name.startswith("staff.")


def test_a_forgotten_pin_is_replaced_through_the_file():
    simulator, player = unlocked()
    player.open("pin")
    player.type("1111" + "1112")
    assert "No match" in shown(simulator)
    player.type("1111" + "1111")
    assert simulator.power_on().app.parts.settings["pin"] == "1111"
    simulator.write_settings(kiosk=1, pin="0007")
    assert simulator.power_on().app.parts.settings["pin"] == "0007"


def test_the_operator_changes_settings_and_scores():
    simulator, player = unlocked()
    for row in ("brightness", "players", "remove_score", SCORES.index(("BUM", 50, 3)), "erase"):
        player.open(row)
    simulator.press("back")
    player.open("name")
    player.type("Jo" + TICK)
    simulator.press("back")
    assert "Jo" in shown(simulator.power_on())
    assert (simulator.device.brightness, table(stored(simulator))) == (80, SCORES[::2])
    simulator.press("ok ok")
    assert len(game(simulator).seats) == 3


def test_resetting_scores_asks_first():
    simulator, player = unlocked()
    player.open("reset_scores")
    simulator.press("ok")
    assert table(stored(simulator)) == SCORES
    simulator.press("ok next ok")
    assert stored(simulator).scores == []


def test_kiosk_is_switched_on_from_the_menu_once_there_is_a_pin():
    simulator = start()
    player = Player(simulator)
    player.open("operator")
    player.open("kiosk")
    player.type("0101" * 2)
    assert (simulator.resets, simulator.app.parts.settings["kiosk"]) == (1, 1)
    assert simulator.device.watching


@pytest.mark.parametrize("answer", ["back back", "ok back", "next back back", "next wait:61000"])
@pytest.mark.parametrize("keys", [("remove_score", 1), ("reset_scores",)])
def test_only_a_yes_erases_a_score(keys, answer):
    simulator, player = unlocked()
    for key in keys:
        player.open(key)
    simulator.press(answer)
    assert table(stored(simulator)) == SCORES


def test_a_pin_can_be_removed_but_not_in_a_kiosk():
    assert "remove_pin" not in unlocked()[0].screen.keys
    simulator = start(pin=PIN)
    unlock(simulator)
    for key in ("remove_pin", "erase"):
        Player(simulator).open(key)
    Player(simulator.power_on()).open("operator")
    assert simulator.screen_name == "staff.operator" and "remove_pin" not in simulator.screen.keys


@pytest.mark.parametrize(
    ("name", "values"),
    [("brightness", [80, 60, 40, 20, 40]), ("volume", [80, 100, 80]), ("players", [3, 4, 5, 6, 5])],
)
def test_a_press_moves_a_number_by_one_step(name, values):
    simulator, player = unlocked()
    for value in values:
        player.open(name)
        assert simulator.app.parts.settings[name] == value


def test_each_line_of_the_play_counts_is_true_as_it_reads():
    simulator = start()
    simulator.session.saves.counts.update(runs=2, finished=2)
    for key in ("operator", "counts"):
        Player(simulator).open(key)
    assert "matches begun 0 solos begun 2 games finished 2 games given up 0" in shown(simulator)
    assert "brownouts" not in shown(simulator) and "hangs" not in shown(simulator)
