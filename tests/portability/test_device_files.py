"""Each device file, run against the real pin names and modules of each of its boards."""

from itertools import pairwise

import pytest
from circuitpython_stubs import NEWEST, OLDEST
from fake_hardware import Hardware, Reset
from fake_keypad import RELEASES_THAT_DIFFER
from portability.builds import BOARD_IDS, BUILDS

from exacto.devices import BACK, DOWN, LEFT, NEXT, OK, PREV, RIGHT, UP
from exacto.system.holds import when_held
from exacto_tools.devices.catalogue import devices

# Pins, or bits of the shift register, as the makers' code names them.
BADGE = {PREV: [3], NEXT: [2], OK: [1], BACK: [0]}
CONTROLS = {
    "pybadge": BADGE | {RIGHT: [4], DOWN: [5], UP: [6], LEFT: [7]},
    "pygamer": BADGE,
    "picosystem": {PREV: ["SW_Y"], NEXT: ["SW_X"], OK: ["SW_A"], BACK: ["SW_B"]}
    | {UP: ["SW_UP"], DOWN: ["SW_DOWN"], LEFT: ["SW_LEFT"], RIGHT: ["SW_RIGHT"]},
    "pico-lcd13": {PREV: ["GP19"], NEXT: ["GP21"], OK: ["GP15", "GP3"], BACK: ["GP17"]}
    | {UP: ["GP2"], DOWN: ["GP18"], LEFT: ["GP16"], RIGHT: ["GP20"]},
    "pico-display2": {PREV: ["GP12"], NEXT: ["GP14"], OK: ["GP15"], BACK: ["GP13"]},
    "pico-display": {PREV: ["GP12"], NEXT: ["GP14"], OK: ["GP15"], BACK: ["GP13"]},
    "feather-reverse-tft": {PREV: ["D0"], OK: ["D1"], NEXT: ["D2"]},
    "clue": {NEXT: ["BUTTON_A"], OK: ["BUTTON_B"]},
    "t-display-s3": {NEXT: ["BUTTON0"], OK: ["BUTTON1"]},
}
each_device = pytest.mark.parametrize("name", devices())
each_keypad = pytest.mark.parametrize("release", RELEASES_THAT_DIFFER)
each_known_board = pytest.mark.parametrize(
    ("name", "board_id"), [pair for pair in BOARD_IDS if pair[0] in CONTROLS]
)


def start(name, board_id=None, release=NEWEST, extras=True, prepare=None):
    info = devices()[name]
    hardware = Hardware(board_id or info.board_ids[0], release)
    if prepare:
        prepare(hardware)
    device = hardware.load(info.module).create()
    if extras:
        device.start_extras()
    return hardware, device


def drain(device):
    return [
        (device.keymap[event.key_number], event.pressed) for event in iter(device.next_key, None)
    ]


@pytest.mark.parametrize("extras", [False, True])
@pytest.mark.parametrize(("name", "board_id", "release"), BUILDS)
def test_sets_up_and_takes_every_call(name, board_id, release, extras):
    hardware, device = start(name, board_id, release, extras=extras)
    info = devices()[name]
    assert (device.display.width, device.display.height) == info.screen
    assert not device.display.auto_refresh
    assert device.display.shown == [], "neither the console nor noise"
    has_pad = {UP, DOWN, LEFT, RIGHT} <= set(device.keymap)
    if name in CONTROLS:
        lacks = {PREV, NEXT, OK, BACK} - set(device.keymap)
        assert lacks == set(when_held(device.labels).values())
        assert len(device.labels) == (2 if has_pad else 4)
        assert {scanner.interval for scanner in hardware.scanners} == {0.005}
    else:
        assert (device.keymap, device.labels) == ((), ()) and "touch" in device.features
    assert all(label is None or len(label) in (1, 2) for label in device.labels)
    assert device.features == info.features
    assert device.chip.nvm_appends == info.chip.nvm_appends == hardware.is_rp2
    assert len(device.nvm) == info.chip.nvm_bytes
    assert hardware.load("exacto.devices.chips").running() is device.chip

    for percent, level in ((-5, 0), (40, 0.4), (120, 1)):
        device.backlight(percent)
        assert device.display.brightness == pytest.approx(level, abs=0.001)
    for hertz, volume in ((30, 1), (440, 150), (12000, 100), (440, 0), (0, 50)):
        device.tone(hertz, volume)
    for colour in (0xFFFFFF, 0):
        device.led(colour)
    assert device.next_key() is None
    assert {type(device.on_battery()), type(device.battery_low())} == {bool}
    began = device.ticks()
    device.rest()
    device.nap(50)
    assert device.ticks() == began + 51
    seeds = {device.entropy() for _ in range(8)}
    assert len(seeds) > 1 and max(seeds) < 1 << 24

    device.feed()
    device.watch(True)
    device.feed()
    dog = hardware.watchdog
    assert (dog.mode, dog.timeout, dog.feeds) == ("RAISE" if name == "clue" else "RESET", 8, [51])
    device.watch(False)
    hardware.sleep(60)  # as long as a flash may take
    assert dog.mode is None
    assert not device.woke_by_watchdog()
    with pytest.raises(Reset):
        device.reset()


@each_device
def test_drivers_wait_for_the_title_and_match_the_features(name):
    hardware, device = start(name, extras=False)
    early = {module.rpartition(".")[2] for module in hardware.loaded}
    assert not early & {"battery", "piezo", "pixels", "rgb_led", "sleep", "speaker", "stick"}
    assert not early & {"four_wire", "touch"}
    device.start_extras()
    device.start_extras()  # a second call would find its pins in use
    assert bool(device.speaker) == ("sound" in device.features)
    assert bool(device.touch) == ("touch" in device.features)
    assert bool(device.lamp) == ("led" in device.features)
    assert bool(device.supply) == bool({"battery", "supply"} & set(device.features))


@each_device
def test_the_glass_is_as_wide_as_a_panel_of_these_pixels_can_be(name):
    info = devices()[name]
    assert info.glass_mm and all(0.09 < mm / info.screen[0] < 0.23 for mm in info.glass_mm)


@each_known_board
def test_controls(name, board_id):
    hardware, device = start(name, board_id)
    for button, keys in CONTROLS[name].items():
        for key in keys:
            hardware.press(key)
            hardware.release(key)
            assert drain(device) == [(button, True), (button, False)], key


@pytest.mark.parametrize("name", CONTROLS)
@each_keypad
def test_a_key_that_is_down_at_the_start_is_no_press(name, release):
    ok = CONTROLS[name][OK][0]
    hardware, device = start(name, release=release, prepare=lambda hardware: hardware.press(ok))
    assert drain(device) == []
    hardware.release(ok)
    assert drain(device) == []
    hardware.press(ok)
    assert drain(device) == [(OK, True)]


@pytest.mark.parametrize("ms_before_the_wrap", [1000, 15])
def test_presses_of_both_polarities_keep_their_order(ms_before_the_wrap):
    hardware, device = start("feather-reverse-tft")
    hardware.now_ms = 65_536 - ms_before_the_wrap
    for pin in ("D2", "D0", "D1", "D0"):
        for down in (True, False):
            hardware.press(pin, down)
            hardware.sleep(0.005)
    assert [button for button, pressed in drain(device) if pressed] == [NEXT, PREV, OK, PREV]


def test_the_feathers_pixel_is_given_power():
    hardware, device = start("feather-reverse-tft")
    device.led(0xFF0000)
    assert hardware.pins["NEOPIXEL_POWER"].level and hardware.pixels == bytes((0, 15, 0))


def overflow(hardware, key):
    for _ in range(40):
        hardware.press(key)
        hardware.release(key)
    assert any(scanner.events.overflowed for scanner in hardware.scanners)


@each_keypad
def test_an_overflow_makes_no_press_of_a_stuck_key(release):
    hardware, device = start("picosystem", release=release)
    hardware.press("SW_A")
    drain(device)
    overflow(hardware, "SW_B")
    assert (OK, True) not in drain(device)


@pytest.mark.parametrize("name", CONTROLS)
@each_keypad
def test_an_overflow_leaves_no_key_held(name, release):
    hardware, device = start(name, release=release)
    ok = CONTROLS[name][OK][0]
    hardware.press(ok)
    overflow(hardware, CONTROLS[name][NEXT][0])
    hardware.release(ok)

    events = drain(device)
    for button in (OK, NEXT):
        changes = [pressed for which, pressed in events if which == button]
        assert changes and changes == [True, False] * (len(changes) // 2)
    assert {button for button, _ in events} == {OK, NEXT}
    hardware.press(ok)
    assert drain(device) == [(OK, True)]


@pytest.mark.parametrize(
    ("name", "wiring"),
    [
        ("pico-lcd13", (10, 11, 9, 8, 13, 12)),
        ("pico-touch28", (10, 11, 9, 8, 13, 15)),
        ("pico-display2", (18, 19, 17, 16, 20, None)),
        ("pico-display", (18, 19, 17, 16, 20, None)),
    ],
)
def test_panel(name, wiring):
    _, device = start(name)
    bus = device.display.bus
    pins = (bus.spi.clock, bus.spi.data, bus.chip_select, bus.command, device.display.light.pin)
    assert (*(pin.gpio for pin in pins), bus.reset and bus.reset.gpio) == wiring
    assert bus.baudrate == 62_500_000
    waits = {command: wait for command, _, wait in device.display.commands}
    assert waits[0x01] >= 120 and waits[0x11] >= 5
    assert sum(waits.values()) < 150
    assert device.display.commands[-1][0] == 0x29


def plain_panel(hardware):
    pins = [hardware.pins[f"GP{number}"] for number in (10, 11, 9, 8, 13, 12)]
    return hardware.load("exacto.devices.drivers.st7789").panel((1, 1), *pins)


def test_a_panel_with_no_makers_settings_keeps_the_controllers_own():
    hardware = Hardware("raspberry_pi_pico")
    codes = [command for command, _, _ in plain_panel(hardware).commands]
    assert codes == [0x01, 0x11, 0x3A, 0x36, 0x21, 0x29]


def test_a_panel_left_from_before_a_reload_is_released():
    assert start("pico-lcd13", prepare=plain_panel)[1].display.width == 240


def lean(hardware, device, x, y):
    """Push the stick, from -1 to 1 on each axis."""
    hardware.pins["JOYSTICK_X"].volts = 1.65 * (1 + x)
    hardware.pins["JOYSTICK_Y"].volts = 1.65 * (1 + y)
    hardware.sleep(0.005)
    return drain(device)


@pytest.mark.parametrize(
    ("x", "y", "button"), [(1, 0, RIGHT), (0, 1, DOWN), (-1, 0, LEFT), (0, -1, UP)]
)
def test_a_trembling_stick_is_one_press(x, y, button):
    rig = start("pygamer")
    seen = [lean(*rig, x * far, y * far) for far in (0.45, 0.6, 0.45, 0.6, 0.2, 0.45)]
    assert seen == [[], [(button, True)], [], [], [(button, False)], []]


def test_the_stick_goes_one_way_at_a_time():
    rig = start("pygamer")
    assert lean(*rig, 0.9, -0.7) == [(RIGHT, True)]
    assert lean(*rig, 0.7, -0.9) == []
    assert lean(*rig, -1, 0) == [(RIGHT, False), (LEFT, True)]


@pytest.mark.parametrize("name", ["pybadge", "pygamer", "pyportal", "pyportal-titano"])
def test_speaker(name):
    hardware, device = start(name)
    dac, amplifier = hardware.pins["SPEAKER"].user, hardware.pins["SPEAKER_ENABLE"]
    assert not amplifier.level
    swings = []
    for volume in (20, 100):
        device.tone(440, volume)
        assert amplifier.level and dac.loop
        assert dac.sample.sample_rate / len(dac.sample.buffer) == 440
        swings.append(max(dac.sample.buffer) - min(dac.sample.buffer))
    assert 0 < swings[0] < swings[1]
    for silence in ((0, 100), (440, 0)):
        device.tone(440, 100)
        device.tone(*silence)
        assert not amplifier.level and dac.sample is None


def test_piezo():
    hardware, device = start("picosystem")
    pwm = hardware.pins["AUDIO"].user
    duties = []
    for volume in (0, 10, 50, 100):
        device.tone(880, volume)
        duties.append(pwm.duty_cycle)
    assert pwm.frequency == 880
    assert 0 == duties[0] < duties[1] < duties[2] < duties[3] <= 32768
    device.tone(0, 100)
    assert pwm.duty_cycle == 0


def test_neopixels_are_dim_and_green_first():
    hardware, device = start("pybadge")
    assert hardware.pixels == bytes(15)
    device.led(0xFF8000)
    green, red, blue = hardware.pixels[:3]
    assert 0 == blue < green < red < 32
    assert hardware.pixels == hardware.pixels[:3] * 5


@pytest.mark.parametrize(
    ("name", "pins", "off"),
    [
        ("picosystem", ("LED_R", "LED_G", "LED_B"), 0),
        ("cyd", ("LED_RED", "LED_GREEN", "LED_BLUE"), 65535),
        ("pico-display2", ("GP6", "GP7", "GP8"), 65535),
        ("pico-display2", ("GP26", "GP27", "GP28"), 65535),
    ],
)
def test_rgb_led(name, pins, off):
    hardware, device = start(name)

    def glow():
        return [abs(hardware.pins[pin].user.duty_cycle - off) / 65535 for pin in pins]

    assert glow() == [0, 0, 0]
    device.led(0xFF8000)
    red, green, blue = glow()
    assert 0 == blue < green < red < 0.25
    device.led(0)
    assert glow() == [0, 0, 0]


@pytest.mark.parametrize(
    ("name", "pin", "divider"),
    [
        ("pybadge", "A6", 2),
        ("pygamer", "A6", 2),
        ("picosystem", "BAT_SENSE", 3),
        ("t-display-s3", "BATTERY", 2),
    ],
)
def test_a_low_battery_stays_low_until_it_has_really_recovered(name, pin, divider):
    hardware, device = start(name)
    seen = []
    for volts in (3.9, 3.55, 3.4, 3.55, 3.8, 3.4):
        hardware.pins[pin].volts = volts / divider
        assert device.on_battery()
        seen.append(device.battery_low())
    assert seen == [False, False, True, True, False, True]

    hardware.runtime.usb_connected = True
    if "VBUS_DETECT" in hardware.pins:
        hardware.pins["VBUS_DETECT"].level = True
    assert not device.on_battery() and not device.battery_low()


def test_a_badge_on_a_wall_charger_is_not_on_battery():
    hardware, device = start("pybadge")
    hardware.pins["A6"].volts = 4.2 / 2
    assert not device.on_battery()


@pytest.mark.parametrize(("name", "board_id"), [one for one in BOARD_IDS if "pico-" in one[0]])
def test_a_pico_knows_its_supply_but_not_its_charge(name, board_id):
    hardware, device = start(name, board_id)
    assert device.on_battery() and not device.battery_low()
    hardware.pins["VBUS_SENSE"].level = True
    assert not device.on_battery()


@each_known_board
def test_a_tap_during_a_nap_is_delivered(name, board_id):
    hardware, device = start(name, board_id)
    device.backlight(0)

    def tap():
        hardware.press(CONTROLS[name][OK][0])
        hardware.release(CONTROLS[name][OK][0])

    hardware.on_sleep = tap
    device.nap(2000)
    assert drain(device) == [(OK, True), (OK, False)]
    light = hardware.is_rp2 and "pico2" not in board_id
    assert (hardware.light_sleeps, hardware.now_ms) == ((1, 2000) if light else (0, 20))


def test_a_flick_of_the_stick_ends_a_nap():
    hardware, device = start("pygamer")
    hardware.on_sleep = lambda: setattr(hardware.pins["JOYSTICK_X"], "volts", 3.3)
    device.nap(2000)
    hardware.pins["JOYSTICK_X"].volts = 1.65
    assert hardware.now_ms < 100
    assert drain(device) == [(RIGHT, True)]


@pytest.mark.parametrize(("percent", "ms"), [(10, 2000), (0, 990)])
def test_no_light_sleep_while_lit_or_for_under_a_second(percent, ms):
    hardware, device = start("picosystem")
    device.backlight(percent)
    device.nap(ms)
    assert (hardware.light_sleeps, hardware.now_ms) == (0, ms)


@pytest.mark.parametrize(
    ("release", "light_sleeps"), [(OLDEST, 0), ("9.2.4", 0), ("9.2.5", 1), ("10.0.0", 1)]
)
def test_no_light_sleep_where_it_leaves_the_pwm_stopped(release, light_sleeps):
    hardware, device = start("picosystem", release=release)
    device.backlight(0)
    device.nap(1000)
    assert (hardware.light_sleeps, hardware.now_ms) == (light_sleeps, 1000)


@pytest.mark.parametrize("name", ["pybadge", "picosystem"])
@pytest.mark.parametrize(
    ("wait", "longest_ms"),
    [
        (lambda device: device.rest(), 1000),
        (lambda device: device.nap(999), 2000),
        (lambda device: device.nap(1000), 2000),
    ],
    ids=["awake", "plain naps", "dark naps"],
)
def test_the_watchdog_is_fed_about_once_a_second_across_the_ticks_wrap(name, wait, longest_ms):
    hardware, device = start(name)
    device.backlight(0)
    hardware.sleep(55.3)
    began = device.ticks()
    device.watch(True)
    while hardware.now_ms < 75_000:
        device.feed()
        wait(device)
    gaps = [later - earlier for earlier, later in pairwise(hardware.watchdog.feeds)]
    assert device.ticks() < began, "they wrapped"
    assert 1000 <= min(gaps) <= max(gaps) <= longest_ms


@pytest.mark.parametrize(
    ("reset_reason", "run_reason", "timed_out"),
    [
        ("WATCHDOG", "STARTUP", True),
        ("WATCHDOG", "AUTO_RELOAD", False),
        ("SOFTWARE", "STARTUP", False),
        ("POWER_ON", "STARTUP", False),
    ],
)
def test_only_a_real_time_out_counts(reset_reason, run_reason, timed_out):
    def boot(hardware):
        hardware.cpu.reset_reason = reset_reason
        hardware.runtime.run_reason = run_reason

    _, device = start("pico-lcd13", prepare=boot)
    device.watch(True)
    assert device.woke_by_watchdog() == timed_out
