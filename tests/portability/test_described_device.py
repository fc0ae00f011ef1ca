"""A described device, set up on fakes of real boards with Adafruit's own drivers."""

import io

import fake_hardware
import pytest
from circuitpython_stubs import NEWEST, OLDEST
from descriptions import BUILT_IN, ILI9341, OK_JOINED_TO_SUPPLY, ST7735R, ST7789, changed
from fake_hardware import Hardware
from import_check import problems_on

from exacto.devices import NEXT, OK, PREV
from exacto_tools import description
from exacto_tools.devices import catalogue

PICO, TITANO = "raspberry_pi_pico", "pyportal_titano"
MADCTL, INVERT = 0x36, 0x21


def start(path, board_id=PICO, release=NEWEST, to_supply=(), prepare=None):
    hardware, kept = Hardware(board_id, release), description.to_drive(description.read(path))
    hardware.to_supply |= {hardware.pins[name] for name in to_supply}
    if prepare:
        prepare(hardware)
    module = hardware.load("exacto.devices.described")
    module.open = lambda name: {"/exacto_device.json": io.BytesIO(kept)}[name]
    device = module.create()
    device.start_extras()
    return hardware, device


@pytest.mark.parametrize("release", [OLDEST, NEWEST])
def test_the_display_gets_its_pins_and_the_buzzer_sounds(release):
    hardware, device = start(ILI9341, release=release)
    display, bus = device.display, device.display.bus
    pins = (bus.spi.clock, bus.spi.data, bus.chip_select, bus.command, bus.reset, display.light.pin)
    assert [pin.gpio for pin in pins] == [18, 19, 17, 16, 21, 20]
    assert (display.width, display.height, display.brightness, display.shown) == (320, 240, 1, [])
    assert (device.labels, device.features, device.chip.name) == (
        ("OK", "B", "1", "2"),
        ("sound",),
        "rp2",
    )
    device.tone(880, 100)
    assert hardware.pins["GP15"].user.frequency == 880


def test_each_display_key_reaches_the_driver(tmp_path):
    lines = "rotation = 180\ncolstart = 2\nrowstart = 1\nbgr = true\ninvert = true\n"
    lines += 'spi_mode = 2\nbaudrate = 1000000\nbacklight_on = "low"'
    plain, turned = (
        start(path)[1].display
        for path in (ILI9341, changed(ILI9341, tmp_path, ("rotation = 0", lines)))
    )

    def seen(display):
        sent = {command: arguments for command, arguments, _ in display.commands}
        bus = display.bus
        return (
            display.rotation,
            display.corner,
            sent[MADCTL],
            INVERT in sent,
            bus.mode,
            bus.baudrate,
            display.light.duty_cycle,
        )

    assert seen(plain) == (0, (0, 0), b"\x38", False, (0, 0), 24_000_000, 65535)
    assert seen(turned) == (180, (2, 1), b"\x30", True, (1, 0), 1_000_000, 0)


def test_a_display_whose_light_is_always_on_takes_every_call():
    _, device = start(ST7735R)
    device.backlight(10)
    device.nap(20)
    assert device.display.light is None


def test_buttons_of_both_polarities(tmp_path):
    hardware, device = start(changed(ST7789, tmp_path, OK_JOINED_TO_SUPPLY), to_supply=["GP15"])
    for pin in ("GP15", "GP12", "GP14"):
        hardware.press(pin)
        hardware.sleep(0.005)
    assert [device.keymap[one.key_number] for one in iter(device.next_key, None)] == [
        OK,
        PREV,
        NEXT,
    ]


@pytest.mark.parametrize(("size", "rotation"), [((480, 320), 0), ((320, 480), 90)])
def test_a_built_in_display_is_turned_if_it_stands_upright(monkeypatch, size, rotation):
    monkeypatch.setitem(fake_hardware._BUILT_IN_DISPLAYS, TITANO, (size, "TFT_BACKLIGHT"))
    _, device = start(BUILT_IN, TITANO)
    assert (device.display.width, device.display.rotation, device.chip.name) == (
        480,
        rotation,
        "samd51",
    )


def test_an_unknown_chip_never_arms_its_watchdog():
    hardware, device = start(BUILT_IN, TITANO)
    device.chip = hardware.load("exacto.devices.chips").running("STM32F405")
    device.watch(True)
    assert hardware.watchdog.mode is None


@pytest.mark.parametrize(
    ("example", "board_id", "changes", "message"),
    [
        (
            ILI9341,
            PICO,
            [("GP11", "GP99"), ("GP15", "SPI")],
            "no pin GP99, for back in [buttons]. "
            "This device has no pin SPI, for buzzer in [sound].",
        ),
        (
            ILI9341,
            PICO,
            [("GP11", "A0"), ("GP15", "GP26")],
            "GP26, for buzzer in [sound], is the same pin as back in [buttons].",
        ),
        (ILI9341, PICO, [("GP18", "GP0")], "cannot set up [display]: Invalid pins."),
        (ILI9341, PICO, [("GP15", "GP5")], "cannot set up [sound]: GPIO5 and GPIO20 share a PWM"),
        (
            BUILT_IN,
            PICO,
            [('"D3"', '"GP3"'), ('"D4"', '"GP4"')],
            "[display]: it has no built-in display.",
        ),
        (
            BUILT_IN,
            TITANO,
            [('"480x320"', '"320x240"')],
            "[display]: its size is 480x320, not 320x240.",
        ),
        (BUILT_IN, TITANO, [('"D3"', '"TFT_CS"')], "cannot set up [buttons]: PB06 in use."),
    ],
)
def test_what_only_the_device_can_know_is_named_with_its_key(
    tmp_path, example, board_id, changes, message
):
    with pytest.raises(ValueError) as caught:
        start(changed(example, tmp_path, *changes), board_id)
    assert message in str(caught.value) and "Correct the description" in str(caught.value)


@pytest.mark.parametrize("release", [OLDEST, NEWEST])
@pytest.mark.parametrize(
    ("path", "board_id"), [(ILI9341, PICO), (ST7735R, PICO), (ST7789, PICO), (BUILT_IN, TITANO)]
)
def test_the_drive_needs_nothing_more(path, board_id, release):
    assert problems_on(catalogue.device(str(path)), board_id, release) == []


def test_a_display_with_no_cs_takes_no_pin_for_it(tmp_path):
    path = changed(ILI9341, tmp_path, ('cs = "GP17"', "cs = None"), ('"GP21"', "none"))
    bus = start(path)[1].display.bus
    assert (bus.chip_select, bus.reset) == (None, None)


def test_built_in_is_also_the_monitor_that_circuitpython_has_set_up(tmp_path):
    def prepare(hardware):
        hardware.runtime.display = fake_hardware.FramebufferDisplay(320, 240)

    changes = (("480x320", "320x240"), ('"D3"', '"BUTTON1"'), ('"D4"', '"BUTTON2"'))
    path = changed(BUILT_IN, tmp_path, *changes)
    hardware, device = start(path, "adafruit_fruit_jam", prepare=prepare)
    assert device.display is hardware.runtime.display and device.display.shown == []
    assert device.features == ("fixed_light",)
    device.backlight(0)
    device.nap(1000)
    assert hardware.now_ms == 1000
