"""Reading a maker's description of a device."""

import json
import re

import pytest
from descriptions import BUILT_IN, CORE2, EXAMPLES, FOLDER, ILI9341, XPT2046, changed
from hypothesis import given
from hypothesis import strategies as st
from places import SAMPLES

from exacto.devices.description import pins_of
from exacto_tools import description
from exacto_tools.description import keys
from exacto_tools.devices import catalogue
from exacto_tools.terminal.errors import UserError

LEAST = """[display]
driver = "ili9341"
size = "320x240"
rotation = 0
colstart = 0
clock = "GP18"
data = "GP19"
cs = "GP17"
dc = "GP16"

[buttons]
next = "GP10"
ok = "GP11"
"""
TOUCH = LEAST.split("[buttons]")[0] + '[touch]\ndriver = "xpt2046"\ncs = "GP21"\ndata_in = "GP20"\n'


@pytest.fixture
def read(tmp_path):
    def from_content(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return description.read(path)

    return from_content


def test_two_buttons_are_enough_and_the_rest_has_defaults(read):
    device = catalogue.described("mine.toml", read(LEAST))
    assert (device.screen, device.labels, device.features) == (
        (320, 240),
        ("A", None, None, ""),
        ("fixed_light",),
    )


@pytest.mark.parametrize(
    ("driver", "default"), [("st7789", True), ("st7735r", False), ("ili9341", False)]
)
def test_colours_default_as_in_adafruits_driver(read, driver, default):
    display = read(LEAST.replace("ili9341", driver))["display"]
    assert (display["bgr"], display["invert"]) == (default, default)


def test_a_pad_does_without_next(read):
    pad = 'up = "GP1"\ndown = "GP2"\nleft = "GP3"\nright = "GP4"\npressed = "high"'
    found = read(LEAST.replace('next = "GP10"', pad))
    assert catalogue.described("", found).labels == ("A", None)
    assert {button["pressed"] for button in found["buttons"].values()} == {"high"}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("# Café\n" + text).encode("cp1252"),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.upper(),
        lambda text: text.lower(),
        lambda text: text.replace('"', ""),
        lambda text: text.replace('"', "'"),
        lambda text: re.sub(r'"(.*)"', "\u201c\\1\u201d", text),
        lambda text: text.replace("= 0", '= "0"').replace("320x240", "320 \u00d7 240"),
        lambda text: text.replace('"GP', '"board.GP'),
        lambda text: "format = 1\n" + text.rstrip(),
    ],
)
def test_it_reads_the_same_however_it_was_saved_or_typed(read, saved):
    assert read(saved(LEAST)) == read(LEAST)
    assert read(saved(TOUCH)) == read(TOUCH)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "rotation",
            "rotaton",
            "line 4: There is no key 'rotaton' in [display]. Did you mean rotation or",
        ),
        (
            "colstart = 0",
            "zzz = 1",
            "line 5: There is no key 'zzz' in [display]. Use one of: driver,",
        ),
        (
            "colstart = 0",
            'MOSI = "GP2"',
            "line 5: There is no key 'MOSI' in [display]. Did you mean data?",
        ),
        ('"GP11"', '{ pin = "GP11"  # }', "line 13: This { is not closed."),
        ("colstart = 0", 'Buzzer = "GP2"', "line 5: buzzer belongs under [sound]."),
        ("[buttons]", "[button]", "line 11: There is no key 'button'. Did you mean buttons?"),
        ("GP11", "gp17", "line 13: GP17 is already used for cs in [display]. Take another pin."),
        ("GP11", "GP10", "line 13: GP10 is already used for next in [buttons]."),
        (
            "320x240",
            "481x320",
            'line 3: size must be the width and height in pixels, from "160x128"',
        ),
        ("320x240", "159x128", "line 3: size must be"),
        ("320x240", "128x160", "Swap the two, and turn it with rotation = 90."),
        ("ili9341", "ssd1306", "line 2: driver must be st7789, st7735r, ili9341 or built-in."),
        (
            "ili9341",
            "built-in",
            "line 6: A built-in display takes only its size and pixel_aspect. Delete clock.",
        ),
        ("rotation = 0", "rotation = 45", "line 4: rotation must be 0, 90, 180 or 270."),
        ("colstart = 0", "colstart = -1", "line 5: colstart must be a whole number from 0 to 320."),
        ("colstart = 0", "invert = 2", "line 5: invert must be true or false."),
        ("colstart = 0", "ROTATION = 90", "line 5: rotation is given twice."),
        ("colstart = 0", "rotation = 90", "line 5: This is not TOML"),
        ('"GP18"', "none", "line 6: clock must be the name of a pin"),
        ('"GP11"', "none", "line 11: [buttons] needs ok"),
        ("colstart = 0", "pixel_aspect = 16", "line 5: pixel_aspect must be a pixel's height over"),
        ('"GP18"', "18", "line 6: clock must be the name of a pin"),
        ('"GP18"', '"GP18', "line 6: This is not TOML"),
        ('"GP18"', '["GP18"]', "line 6: clock must be the name of a pin"),
        ("GP18", "GP18); import os #", "line 6: clock must be the name of a pin"),
        ("GP18", "__class__", "line 6: clock must be the name of a pin"),
        ('dc = "GP16"', "", "line 1: [display] lacks dc."),
        ('next = "GP10"', 'prev = "GP10"', "line 11: [buttons] needs ok, and next or all of"),
        ('"GP11"', '{ pin = "GP11", label = "Yes" }', "line 13: label must be up to two letters"),
        ('"GP11"', '{ pin = "GP11", pressed = "up" }', "line 13: pressed must be low or high."),
        ('"GP11"', '{ label = "A" }', "line 13: [buttons.ok] lacks pin."),
        ("[display]", "format = 3\n[display]", "line 1: Format 3 is from a newer Exacto."),
        (
            "[display]",
            'sound = "GP2"\n[display]',
            "line 1: Write this as a table, under a line [sound].",
        ),
        (LEAST, "a = " + "[" * 9000, "too long or too deep"),
        (LEAST, "", "mine.toml: It lacks [display]."),
        (LEAST, "#" * 20_000, "is over 16 KB"),
    ],
)
def test_a_fault_gets_its_line_and_its_cure(read, old, new, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read(LEAST.replace(old, new))


@pytest.mark.parametrize(
    "more", ["", "[buttons]", 'clock = "GP18"\ndata = "GP19"', "interrupt = none"]
)
def test_a_touch_screen_is_enough_and_only_it_needs_format_2(read, more):
    found = read(TOUCH + more)
    device = catalogue.described("", found)
    assert (device.labels, device.features) == ((), ("touch", "fixed_light"))
    assert found == read(TOUCH) and (found["format"], read(LEAST)["format"]) == (2, 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("xpt2046", "gt911", "line 12: driver must be xpt2046, four-wire or focaltouch."),
        ('driver = "xpt2046"', "", "line 11: [touch] lacks driver."),
        ('cs = "GP21"', "", "line 11: [touch] lacks cs."),
        ('data_in = "GP20"', "", "line 11: [touch] lacks data_in."),
        ("GP20", "20", "line 14: data_in must be the name of a pin"),
        ("GP21", "GP17", "line 13: GP17 is already used for cs in [display]."),
        ('"GP20"', '"GP20"\nclock = "GP2"', "line 11: [touch] needs both clock and data, or"),
        ('"GP20"', '"GP20"\nsda = "GP2"', "line 15: This driver takes no sda. Delete it. Its pins"),
        ('"GP20"', '"GP20"\nflip_x = 2', "line 15: flip_x must be true or false."),
        ('"GP20"', '"GP20"\n[buttons]\nok = "GP2"', "line 15: [buttons] needs ok, and next"),
        ("colstart = 0", "swap_xy = true", "line 5: swap_xy belongs under [touch]."),
        ('"GP17"', "none", "line 11: A display with no cs cannot share its bus."),
        (TOUCH[TOUCH.index("[touch]") :], "", "It lacks [buttons] or [touch]."),
        (
            TOUCH[: TOUCH.index("[touch]")],
            '[display]\ndriver = "built-in"\nsize = "320x240"\n',
            "line 7: Beside a built-in display, give clock and data too, or delete data_in.",
        ),
    ],
)
def test_a_fault_in_touch_is_one_line_with_its_cure(read, old, new, message):
    with pytest.raises(UserError, match=re.escape(message)) as caught:
        read(TOUCH.replace(old, new))
    assert "\n" not in str(caught.value)


def test_every_fault_is_named_at_once_in_the_files_order(tmp_path):
    path = changed(ILI9341, tmp_path, ("buzzer =", "buzer ="), ("320x240", "big"), ("GP11", "GP10"))
    with pytest.raises(UserError) as caught:
        description.read(path)
    assert re.findall(r"line (\d+)", str(caught.value)) == ["6", "19", "22"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"There is no file .*mine\.toml"):
        catalogue.device(str(tmp_path / "mine.toml"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_comes_back_from_the_drive_unchanged(path):
    kept = description.to_drive(description.read(path))
    assert description.to_drive(description.from_drive(kept)) == kept


@pytest.mark.parametrize("sample", ["device-1.json", "device-2.json"])
def test_every_format_still_opens(sample):
    kept = (SAMPLES / sample).read_bytes()
    assert description.from_drive(kept) == json.loads(kept)


@pytest.mark.parametrize("table", ["display", "touch", "buttons"])
def test_a_table_that_is_null_on_the_drive_is_a_fault(table):
    with pytest.raises(UserError, match="Write this as a table"):
        description.from_drive(json.dumps(description.read(XPT2046) | {table: None}).encode())


def test_the_docs_name_every_key_and_example():
    page = FOLDER.with_suffix(".md").read_text(encoding="utf-8")
    every = keys.ANY_DISPLAY | keys.SPI_DISPLAY | keys.BUTTONS | keys.BUTTON | keys.SOUND
    every |= keys.ANY_TOUCH | keys.EVERY_TOUCH_PIN | keys.TOUCH_PINS
    assert [key for key in every if f"`{key}`" not in page] == []
    assert [path.name for path in EXAMPLES if path.name not in page] == []


KEYS = st.sampled_from(
    [
        *keys.TABLES,
        *keys.ANY_DISPLAY,
        "clock",
        "cs",
        "data_in",
        "scl",
        "ok",
        "next",
        "pin",
        "buzzer",
        "x",
    ]
)
VALUES = st.recursive(
    st.sampled_from(
        [None, True, 1, 1.5, "", "GP1", "st7789", "built-in", "xpt2046", "320x240", []]
    ),
    lambda inner: st.dictionaries(KEYS, inner),
)


@given(st.sampled_from([ILI9341, BUILT_IN, XPT2046, CORE2]), KEYS, KEYS | st.none(), VALUES)
def test_an_edited_drive_gets_a_message_or_a_sound_device(example, table, key, value):
    kept = description.read(example)
    if key and isinstance(kept.get(table), dict):
        kept[table][key] = value
    else:
        kept[table] = value
    try:
        found = description.from_drive(json.dumps(kept).encode())
    except UserError as error:
        assert "Flash again with your description" in str(error)
    else:
        device = catalogue.described("", found)
        assert "touch" in device.features or device.labels[0]


@pytest.mark.parametrize("word", ["none", "None", '"NC"', "-1", '""', "false", "GND", '"3.3V"'])
def test_a_pin_that_is_said_not_to_be_there_is_no_pin(read, word):
    text = LEAST.replace('cs = "GP17"', f"cs = {word}\nreset = {word}\nbacklight = {word}")
    found = read(f"{text}back = {word}\n[sound]\nbuzzer = {word}\n")
    assert [key for _, key, _ in pins_of(found)] == ["clock", "data", "dc", "next", "ok"]
    assert description.from_drive(description.to_drive(found)) == found
