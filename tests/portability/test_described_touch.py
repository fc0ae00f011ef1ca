"""A described touch screen, on fakes of real boards with Adafruit's own drivers."""

import pytest
from circuitpython_stubs import NEWEST, OLDEST
from descriptions import BUILT_IN, CORE2, FOUR_WIRE, ILI9341, XPT2046, changed
from fake_touch import Finger, FocalTech, FourWires, Xpt2046
from import_check import problems_on
from portability.test_described_device import PICO, start
from portability.test_touch import events_of, is_tap

from exacto.devices import NEXT, OK
from exacto_tools import payload
from exacto_tools.devices import catalogue
from exacto_tools.payload import assembly

AT = (40, 70)
each_release = pytest.mark.parametrize("release", [OLDEST, NEWEST])


def on_the_displays_bus(finger):
    return Xpt2046(finger, "GP18", "GP19", "GP16", "GP21", "GP15")


def on_a_core2(finger, **chip):
    return FocalTech(finger, "SCL", "SDA", (320, 240), **chip)


class Rig:
    def __init__(self, path, wire, board_id=PICO, release=NEWEST):
        def prepare(hardware):
            self.finger = Finger(hardware)
            self.part = wire(self.finger)

        self.hardware, self.device = start(path, board_id, release, prepare=prepare)

    def tap(self, *shares):
        self.finger.tap(shares, after=5)
        return events_of(self.hardware, self.device, 150)

    def tap_xpt2046(self, *shares):
        """By shares of the picture, which leaves a margin of the panel."""
        return self.tap(*((300 + 3500 * share) / 4095 for share in shares))


@each_release
@pytest.mark.parametrize("changes", [[], [('interrupt = "GP15"', "")]], ids=["interrupt", "polled"])
def test_an_xpt2046_shares_the_displays_bus_and_needs_no_buttons(release, changes, tmp_path):
    rig = Rig(changed(XPT2046, tmp_path, *changes), on_the_displays_bus, release=release)
    device = rig.device
    assert (device.keymap, device.labels, device.next_key()) == ((), (), None)
    assert device.features == ("touch", "fixed_light")
    assert events_of(rig.hardware, device, 100) == []
    assert is_tap(rig.tap_xpt2046(70 / 240, 40 / 320), AT)


def test_an_xpt2046_on_a_bus_of_its_own_beside_buttons(tmp_path):
    lines = 'data_in = "GP12"\nclock = "GP10"\ndata = "GP11"\n[buttons]\nok = "GP2"\nnext = "GP3"'
    path = changed(XPT2046, tmp_path, ('interrupt = "GP15"', ""), ('data_in = "GP16"', lines))
    rig = Rig(path, lambda finger: Xpt2046(finger, "GP10", "GP11", "GP12", "GP21"))
    assert is_tap(rig.tap_xpt2046(70 / 240, 40 / 320), AT)
    assert set(rig.device.keymap) == {OK, NEXT} and rig.device.display.bus.spi.data_in is None


def test_an_xpt2046_beside_a_built_in_display_is_on_the_devices_bus(tmp_path):
    path = changed(CORE2, tmp_path, ('"focaltouch"', '"xpt2046"\ncs = "D27"'))
    rig = Rig(path, lambda finger: Xpt2046(finger, "SCK", "MOSI", "MISO", "D27"), "m5stack_core2")
    assert is_tap(rig.tap_xpt2046(40 / 320, 70 / 240), AT)


@pytest.mark.parametrize(
    ("driver", "rotation", "line", "shares"),
    [
        # displayio turns the picture clockwise: at 90, its top left is the glass's top right.
        ("st7789", 90, "", (1 - 70 / 240, 40 / 320)),
        ("st7789", 270, "", (70 / 240, 1 - 40 / 320)),
        ("ili9341", 180, "", (1 - 70 / 240, 1 - 40 / 320)),
        ("ili9341", 0, "flip_x = true", (70 / 240, 1 - 40 / 320)),
        ("ili9341", 0, "flip_y = true", (1 - 70 / 240, 40 / 320)),
        ("ili9341", 0, "swap_xy = true", (40 / 320, 70 / 240)),
        ("ili9341", 0, "swap_xy = true\nflip_x = true", (1 - 40 / 320, 70 / 240)),
    ],
)
def test_the_axes_follow_the_rotation_and_then_the_keys(driver, rotation, line, shares, tmp_path):
    display = ('"ili9341"', f'"{driver}"\nrotation = {rotation}')
    path = changed(XPT2046, tmp_path, display, ("[touch]", f"[touch]\n{line}"))
    assert is_tap(Rig(path, on_the_displays_bus).tap_xpt2046(*shares), AT)


@each_release
def test_four_wires(release):
    rig = Rig(FOUR_WIRE, lambda f: FourWires(f, "GP26", "GP27", "GP22", "GP28"), release=release)
    x, y = 59000 - 53800 * 40 / 320, 5800 + 51200 * 70 / 240
    assert is_tap(rig.tap(x / 65535, y / 65535), AT)


@each_release
def test_a_core2_has_touch_no_dimmer_and_no_kiosk(release):
    rig = Rig(CORE2, on_a_core2, "m5stack_core2", release)
    assert is_tap(rig.tap(40 / 320, 70 / 240), AT, within=0)
    assert rig.device.features == ("touch", "fixed_light")
    assert (rig.device.chip.name, rig.device.chip.safe_mode) == ("esp32", False)


def test_a_focaltouch_on_its_own_pins_is_reset_first(tmp_path):
    lines = '"focaltouch"\nscl = "GP5"\nsda = "GP4"\nreset = "GP6"'
    wires = [(f'{key} = "', "#") for key in ("x1", "x2", "y1", "y2")]
    path = changed(FOUR_WIRE, tmp_path, ('"four-wire"', lines), *wires)
    rig = Rig(path, lambda finger: FocalTech(finger, "GP5", "GP4", (240, 320)))
    assert rig.hardware.pins["GP6"].level and rig.hardware.now_ms >= 300
    assert is_tap(rig.tap(70 / 240, 1 - 40 / 320), AT, within=0)


@pytest.mark.parametrize("state", ["is_waking", "is_dozing"])
def test_a_focaltouch_that_is_not_ready_is_untouched(state):
    rig = Rig(CORE2, on_a_core2, "m5stack_core2")
    setattr(rig.part, state, True)
    assert rig.tap(0.5, 0.5) == []
    setattr(rig.part, state, False)
    assert is_tap(rig.tap(0.5, 0.5), (160, 120))


@pytest.mark.parametrize(
    ("example", "board_id", "changes", "wire", "message"),
    [
        (XPT2046, PICO, [("GP21", "GP99")], None, "no pin GP99, for cs in [touch]"),
        (FOUR_WIRE, PICO, [("GP26", "GP2")], None, "[touch]: GPIO2 has no ADC"),
        (CORE2, "m5stack_core2", [], None, "[touch]: No I2C device at address: 0x38"),
        (CORE2, "m5stack_core2", [], lambda f: on_a_core2(f, chip_id=1), "does not know this"),
        (
            CORE2,
            "sunton_esp32_2432S028",
            [('"focaltouch"', '"xpt2046"\ncs = "TOUCH_CS"')],
            None,
            "no board.SPI, so it needs clock, data and data_in",
        ),
    ],
)
def test_what_only_the_device_can_know(example, board_id, changes, wire, message, tmp_path):
    with pytest.raises(ValueError) as caught:
        Rig(changed(example, tmp_path, *changes), wire or (lambda _: None), board_id)
    assert message in str(caught.value) and "Correct the description" in str(caught.value)


@pytest.mark.parametrize(
    ("path", "board_id", "shipped"),
    [
        (XPT2046, PICO, {"xpt2046", "touch"}),
        (FOUR_WIRE, PICO, {"four_wire", "adafruit_touchscreen", "touch"}),
        (CORE2, "m5stack_core2", {"focaltouch", "adafruit_focaltouch", "touch"}),
        (ILI9341, PICO, set()),
        (BUILT_IN, "pyportal_titano", set()),
    ],
)
def test_a_drive_gets_its_own_touch_driver_and_no_other(path, board_id, shipped):
    device = catalogue.device(str(path))
    drive = assembly.program(device, payload.Form.SOURCE)
    every = {"xpt2046", "four_wire", "focaltouch", "touch"}
    every |= {"adafruit_touchscreen", "adafruit_focaltouch"}
    drivers = [name for name in drive if name.startswith(("lib/adafruit", "lib/exacto/devices"))]
    assert {name.split("/")[-1].removesuffix(".py") for name in drivers} & every == shipped
    assert problems_on(device, board_id, OLDEST) == problems_on(device, board_id, NEWEST) == []
