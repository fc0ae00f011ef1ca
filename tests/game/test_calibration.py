"""A panel that feels taps in the wrong place can be put right by touch alone."""

import pytest
from looking import shown
from places import SAMPLES
from playing import PIN, run_to_the_initials, start, stored

from exacto.storage.journal import CALIBRATION
from exacto.system.taps import CALM_MS, LONG_TOUCH_MS
from exacto_tools.devices.keys import Tap, Wait
from exacto_tools.simulator.player import Player

DEVICE = "pico-touch28"
FAULTS = {
    "drifted": lambda x, y: (x * 85 // 100 + 60, y * 11 // 10 - 50),
    "mirrored": lambda x, y: (319 - x, y),
    "upside down": lambda x, y: (319 - x, 239 - y),
    "turned": lambda x, y: (y * 4 // 3, 239 - x * 3 // 4),
}


def faulty(fault="mirrored", **settings):
    simulator = start(DEVICE, **settings)
    simulator.step_ms = 20
    simulator.device.touch.feels = FAULTS[fault]
    return simulator


def hold(simulator):
    simulator.play([Tap(160, 20, LONG_TOUCH_MS + 100)])


def tap_crosses(simulator, slip=0):
    for at, (x, y) in enumerate(simulator.screen.crosses):
        simulator.play([Wait(CALM_MS), Tap(x + slip * (at == 1), y)])


def worst_error(simulator):
    """In pixels, over the whole screen. The title's lower half would act on a tap."""
    targets, errors = simulator.app.parts.ui.targets, []
    for x in range(0, 320, 53):
        for y in range(0, 240, 47):
            simulator.device.touch.set_finger(True, x, y)
            simulator.run(20)
            errors.append(abs(complex(*targets.landed) - complex(x, y)))
    return max(errors)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_long_touch_and_four_crosses_put_it_right_for_good(fault):
    simulator = faulty(fault)
    assert worst_error(simulator) > 40
    hold(simulator)
    tap_crosses(simulator)
    assert simulator.screen_name == "menus.title"
    assert worst_error(simulator.power_on()) < 4


def test_it_outlives_the_loss_of_either_copy_of_the_saves():
    simulator = faulty()
    hold(simulator)
    tap_crosses(simulator)
    simulator.run(4000)
    simulator.nvm.data[:] = b"\xff" * len(simulator.nvm)
    assert worst_error(simulator.power_on()) < 4


def test_the_sample_opens_whole():
    simulator = faulty("drifted")
    simulator.erase_saves()
    simulator.nvm.data[:] = (SAMPLES / "calibrated-nvm.bin").read_bytes()
    assert worst_error(simulator.power_on()) < 4


def test_a_slip_is_caught_by_the_fourth_cross_and_changes_nothing():
    simulator = faulty()
    hold(simulator)
    tap_crosses(simulator, slip=-70)
    assert "Missed" in shown(simulator)
    simulator.run(17_000)
    assert (simulator.screen_name, stored(simulator).calibration) == ("menus.title", b"")


def test_four_taps_on_one_spot_are_no_calibration():
    simulator = faulty()
    hold(simulator)
    simulator.play([Wait(CALM_MS), Tap(*simulator.screen.crosses[-1])] * 4)
    assert (simulator.screen_name, stored(simulator).calibration) == ("staff.calibrate", b"")


@pytest.mark.parametrize("kiosk", [0, 1])
def test_where_there_is_a_pin_only_the_pin_keeps_it(kiosk):
    simulator = faulty(pin=PIN, kiosk=kiosk)
    player = Player(simulator)
    hold(simulator)
    tap_crosses(simulator)
    player.type("1111")
    assert (simulator.screen_name, stored(simulator).calibration) == ("staff.unlock", b"")
    player.press("back")
    assert simulator.screen_name == "menus.title"
    assert worst_error(simulator) > 40

    hold(simulator)
    tap_crosses(simulator)
    player.type(PIN)
    player.wait_until(lambda: simulator.screen_name == "staff.operator")
    assert worst_error(simulator.power_on()) < 4


def test_the_staff_menu_offers_it():
    simulator = start(DEVICE)
    for key in ("operator", "calibrate"):
        Player(simulator).open(key)
    tap_crosses(simulator)
    assert simulator.screen_name == "staff.operator"
    assert stored(simulator).calibration


def test_taps_that_hit_nothing_on_the_title_bring_up_the_cure():
    simulator = start(DEVICE)
    simulator.press("wait:300 tap:5,5 tap:5,5")
    assert "Hold a finger" not in shown(simulator)
    simulator.press("tap:5,5")
    assert "Hold a finger" in shown(simulator)


def test_they_do_not_hide_that_a_kiosk_is_open():
    simulator = start(DEVICE, kiosk=1, pin=PIN)
    saves = stored(simulator)
    saves.usb_open = 1
    saves.commit()
    simulator.power_on().press("wait:300" + " tap:5,5" * 4)
    assert "USB is open" in shown(simulator)


@pytest.mark.parametrize(("device", "keys"), [(DEVICE, "ok ok ok"), ("pybadge", "")])
def test_a_long_touch_does_nothing_in_a_game_or_with_a_mouse(device, keys):
    simulator = start(device)
    simulator.press(keys)
    before = simulator.screen_name
    simulator.play([Tap(100, 2, LONG_TOUCH_MS + 100)])
    assert simulator.screen_name == before


def test_a_finger_that_rests_on_the_initials_does_not_lose_them():
    simulator = start(DEVICE)
    run_to_the_initials(simulator).wait_until(lambda: not simulator.drops_presses)
    hold(simulator)
    assert simulator.screen_name == "play.initials"


def test_a_damaged_calibration_is_cleared_and_named():
    simulator = start(DEVICE)
    stored(simulator).journal.save({CALIBRATION: b"short"})
    assert "Damaged" in shown(simulator.power_on())
    assert worst_error(simulator) == 0
