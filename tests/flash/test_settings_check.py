"""Settings that would not do what the owner means, as `doctor` and `flash` report them."""

import pytest
from flash.drives import badge_saves, installed_drive, put
from flash.odd_files import each_odd_file
from flash.pty_device import PtyDevice

KIOSK = b"EXACTO_KIOSK = 1\n"
LOCKED_KIOSK = KIOSK + b'EXACTO_PIN = "1234"\n'


@pytest.fixture
def drive(tmp_path, computer):
    computer.mounts.append(installed_drive(tmp_path / "drive"))
    return tmp_path / "drive"


def assert_both_say(exacto, words):
    doctor, flash = exacto("doctor"), exacto("flash")
    assert doctor.status == 1 and words in doctor.out
    assert flash.status == 0 and words in flash.err


@pytest.mark.parametrize(
    "name",
    [
        "settings.toml.txt",
        "Settings.TXT",
        "setings.tml",
        "settings (1).toml",
        "settings",
        "exacto.toml",
        "lib/settings.toml",
    ],
)
def test_a_misnamed_file(exacto, drive, name):
    put(drive, {"settings.toml": b"", name: LOCKED_KIOSK})  # a new drive has the empty one
    assert_both_say(exacto, f"does not read {name}. It reads only settings.toml")


@pytest.mark.parametrize(
    "files",
    [
        {"settings.toml.rtf": rb"{\rtf1 EXACTO_KIOSK = 1}"},
        {"settings.toml": b"EXACTO_VOLUME = 20", "settings.toml.txt": b"EXACTO_VOLUME = 40"},
    ],
)
def test_an_editor_added_an_ending(exacto, drive, files):
    put(drive, files)
    assert_both_say(exacto, "does not read settings.toml.")


def test_spare_copies_and_other_programs_files_are_no_problem(exacto, drive):
    put(
        drive,
        {
            "settings.toml": b"EXACTO_VOLUME = 20",
            "settings copy.toml": b"EXACTO_VOLUME = 20",
            "settings.toml.bak": LOCKED_KIOSK,
            "._settings.toml": b"Finder",
            "settings.json": b"{}",
        },
    )
    assert (exacto("doctor").status, exacto("flash").err) == (0, "")


def test_a_kiosk_with_no_pin_and_its_cure(exacto, drive):
    put(drive, {"settings.toml": KIOSK})
    assert_both_say(exacto, "Kiosk mode is on with no PIN, unless one was set on the device")
    assert exacto("flash", "--kiosk").err == ""
    assert exacto("doctor").status == 0


@pytest.mark.parametrize(
    ("in_file", "in_menu", "status"), [(KIOSK, {"pin": "1234"}, 0), (b"", {"kiosk": 1}, 1)]
)
def test_the_port_shows_what_was_chosen_in_the_menu(exacto, drive, in_file, in_menu, status):
    put(drive, {"settings.toml": in_file})
    with PtyDevice(drive) as badge:
        saves = badge_saves(badge.nvm)
        saves.settings.update({name: [value, 0] for name, value in in_menu.items()})
        saves.commit()
        result = exacto("doctor", "--port", badge.port)
    assert (result.status, "with no PIN. " in result.out) == (status, bool(status))


@each_odd_file
def test_what_cannot_be_settings_is_not_read(exacto, drive, make, fault):
    make(drive / "settings.toml")
    assert_both_say(exacto, f"settings.toml {fault}")
    result = exacto("flash", "--kiosk")
    assert result.status == 1 and f"settings.toml {fault}" in result.err


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('PIN = "4821"', "EXACTO_PIN"),
        ("EXCATO_KOISK = 1", "EXACTO_KIOSK"),
        ("exakto-langauge = de", "EXACTO_LANGUAGE"),
        ("first to = 3", "EXACTO_FIRST_TO"),
        ("volme = 2", "EXACTO_VOLUME"),
    ],
)
def test_a_key_that_was_meant_for_us_is_named(exacto, drive, line, meant):
    put(drive, {"settings.toml": f"# mine\r\n{line}\r\n".encode("utf-16")})
    assert_both_say(exacto, "line 2 sets")
    said = exacto("doctor").out
    assert f"start it with {meant} =" in said and "4821" not in said


def test_such_a_key_is_named_in_the_house_rules_too(exacto, drive, tmp_path):
    put(tmp_path, {"house.toml": b'EXACTO_KIOSK = 1\nPIN = "4821"\n'})
    assert "line 2 sets PIN" in exacto("flash", "--settings", tmp_path / "house.toml").err


def test_other_programs_keys_are_left_in_peace(exacto, drive):
    theirs = [
        "CIRCUITPY_WIFI_SSID",
        "LED_PIN",
        "EXTRA_PIN",
        "HOSTNAME",
        "TIMEZONE",
        "NAME",
    ]
    lines = ['EXACTO_NAME = "Dice"', *(f"{key} = 1" for key in theirs), "[lamp]", "pin = 3"]
    put(drive, {"settings.toml": "\n".join(lines).encode()})
    assert exacto("doctor").status == 0
