"""Flashing, bundling and checking a device that its maker has described."""

import json
import zipfile

import pytest
from descriptions import CORE2, EXAMPLES, FOUR_WIRE, ILI9341, ST7735R, changed
from flash.drives import files_in, make_drive, put, stamps
from flash.pty_device import PtyDevice
from slow import sampled, solves_a_deck

from exacto.rules.deck import DeckFile
from exacto_tools import payload
from exacto_tools.decks import build
from exacto_tools.devices import catalogue
from exacto_tools.payload import assembly, deck_files, modules

PICO = "raspberry_pi_pico"
KEPT = "exacto_device.json"


@pytest.mark.parametrize("board_id", sampled(["some_new_board", PICO, "pybadge"]))
def test_the_drive_remembers_it_on_any_device(exacto, tmp_path, board_id):
    drive = make_drive(tmp_path / "drive", board_id)
    assert (
        "for st7735r-two-buttons.toml"
        in exacto("flash", "--drive", drive, "--device", ST7735R).last_line
    )
    first = files_in(drive)
    assert json.loads(first[KEPT])["buttons"]["ok"]["pin"] == "GP15"
    (drive / "lib/exacto/start.mpy").unlink()
    assert exacto("doctor", "--drive", drive).status == 1
    assert exacto("flash", "--drive", drive).status == 0
    assert files_in(drive) == first
    assert exacto("doctor", "--drive", drive).status == 0


def test_a_named_device_takes_its_place_and_leaves_nothing_of_it(exacto, tmp_path):
    drive, fresh = (make_drive(tmp_path / name, PICO) for name in ("drive", "fresh"))
    exacto("flash", "--drive", drive, "--device", ST7735R)
    for one in (drive, fresh):
        assert exacto("flash", "--drive", one, "--device", "pico-lcd13").status == 0
    assert files_in(drive) == files_in(fresh)


def test_a_faulty_description_writes_nothing(exacto, tmp_path):
    drive, mine = make_drive(tmp_path / "drive", PICO), changed(ILI9341, tmp_path, ("GP11", "GP18"))
    before = stamps(drive)
    result = exacto("flash", "--drive", drive, "--device", mine)
    assert (result.status, stamps(drive)) == (1, before)
    assert "line 19: GP18 is already used for clock" in result.err


def test_with_no_port_it_says_that_the_pins_were_not_checked(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico")
    assert "pins were not checked" in exacto("flash", "--drive", drive, "--device", ILI9341).out


def test_an_unknown_device_is_told_what_a_named_device_is(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", "waveshare_rp2040_zero")
    result = exacto("flash", "--drive", drive, "--device", "pico-touch28")
    assert result.status == 1 and "but a pico-touch28 is a Raspberry Pi Pico" in result.err


def test_an_unknown_device_is_told_how_to_describe_itself(exacto, tmp_path):
    result = exacto("flash", "--drive", make_drive(tmp_path / "drive", "some_new_board"))
    assert result.status == 1 and "--device FILE.toml" in result.err


@pytest.mark.parametrize("content", [b"", b"[]", b'{"format": 2}'])
def test_a_damaged_memory_asks_for_the_description_which_repairs_it(exacto, tmp_path, content):
    drive = make_drive(tmp_path / "drive", PICO)
    exacto("flash", "--drive", drive, "--device", ST7735R)
    put(drive, {KEPT: content})
    assert "Flash again with your description" in exacto("flash", "--drive", drive).err
    assert "Flash again with your description" in exacto("doctor", "--drive", drive).out
    assert exacto("flash", "--drive", drive, "--device", ST7735R).status == 0
    assert exacto("doctor", "--drive", drive).status == 0


def test_on_a_shelf_it_goes_only_to_drives_that_leave_it_open(exacto, tmp_path):
    board_ids = {"badge": "pybadge", "pico": PICO, "new": "some_new_board", "other": PICO}
    drives = [
        f"--drive={make_drive(tmp_path / name, board_id)}" for name, board_id in board_ids.items()
    ]
    exacto("flash", "--drive", tmp_path / "other", "--device", ILI9341)
    assert exacto("flash", *drives, "--device", ST7735R).status == 0
    decks = {name: next((tmp_path / name).glob("boards_data/*.deck")).stem for name in board_ids}
    assert decks == {"badge": "160x128", "pico": "160x128", "new": "160x128", "other": "320x240"}
    assert not (tmp_path / "badge" / KEPT).exists()


@pytest.mark.parametrize(
    ("chip", "allowed"),
    sampled([("rp2040", True), ("STM32F405RG", False), ("ESP32S3", True), ("nRF52840", True)], 2),
)
def test_kiosk_mode_needs_a_known_way_back_in(exacto, tmp_path, chip, allowed):
    drive = make_drive(tmp_path / "drive", "some_new_board", chip=chip)
    result = exacto("flash", "--drive", drive, "--device", ST7735R, "--kiosk")
    assert (result.status == 0, (drive / "code.py").exists()) == (allowed, allowed)
    assert ("Kiosk mode is refused" in result.err) != allowed


def test_the_test_card_is_switched_on_and_off_once_each(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive")
    for option, line in (("--test-card", "= 1"), ("--no-test-card", "= 0")):
        assert "is installed" in exacto("flash", "--drive", drive, option).last_line
        assert (drive / "settings.toml").read_text().startswith(f"EXACTO_TEST_CARD {line}")
        assert "already up to date" in exacto("flash", "--drive", drive, option).last_line


def test_scores_are_read_from_an_unknown_device_only_if_its_drive_describes_it(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", "some_new_board")
    with PtyDevice(drive, "some_new_board") as device:
        device.system.platform = "Espressif"
        assert "without a description" in exacto("scores", "backup", "--port", device.port).err
        exacto("flash", "--drive", drive, "--device", ST7735R)
        assert json.loads(exacto("scores", "backup", "--port", device.port).out)["format"] == 2


def test_the_self_test_names_a_module_that_the_device_lacks(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", PICO)
    needed = modules.built_ins_needed(catalogue.device(str(ST7735R)))
    with PtyDevice(drive, PICO) as device:
        device.other_modules = dict.fromkeys(set(needed) - {"vectorio"})
        result = exacto("flash", "--drive", drive, "--device", ST7735R, "--port", device.port)
    assert result.status == 1 and "has no module vectorio, which" in result.err


@pytest.mark.parametrize(
    "path",
    sampled(dict.fromkeys([ST7735R, CORE2, *EXAMPLES]), 2),
    ids=lambda path: path.stem,
)
def test_an_install_has_only_its_own_driver_and_that_drivers_licence(path):
    device = catalogue.device(str(path))
    files, driver = assembly.build(device), device.description["display"]["driver"]
    usual = assembly.build(catalogue.device("pybadge"))
    drivers = [name for name in files if name.startswith("lib/adafruit_") and name not in usual]
    wanted = {driver} - {"built-in"}
    wanted |= {FOUR_WIRE: {"touchscreen"}, CORE2: {"focaltouch"}}.get(path, set())
    assert set(drivers) == {f"lib/adafruit_{name}.mpy" for name in wanted}
    every = ("st7789", "st7735r", "ili9341", "touchscreen", "focaltouch")
    assert {name for name in every if name.encode() in files[payload.LICENCES_FILE]} == wanted


def test_a_bundle_is_named_after_the_description(exacto, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert exacto("bundle", "--device", changed(ST7735R, tmp_path)).status == 0
    with zipfile.ZipFile("exacto-mine.zip") as bundle:
        assert {KEPT, "adafruit_st7735r.mpy"} <= set(bundle.namelist())


@solves_a_deck
def test_decks_for_a_new_size_are_solved_once_with_progress(exacto, tmp_path, monkeypatch):
    cache, drive = tmp_path / "cache", make_drive(tmp_path / "drive", PICO)
    monkeypatch.setattr(deck_files, "cache_folder", lambda: cache)
    mine = changed(ST7735R, tmp_path, ("160x128", "162x132"))
    first = exacto("flash", "--drive", drive, "--device", mine)
    assert "for 162x132. This is done once" in first.err and "Placing circles" in first.err
    DeckFile(str(drive / "boards_data/162x132.deck"), (162, 132)).verify()
    again = exacto("flash", "--drive", drive)
    assert (again.err, "already up to date" in again.last_line) == ("", True)

    def no_luck(*_):
        raise build.TooFewDecks

    monkeypatch.setattr(build, "build", no_luck)
    next(cache.glob("*.deck")).write_bytes(b"damaged, and so solved anew")
    assert "No decks were found for 162x132" in exacto("flash", "--drive", drive).err


@pytest.mark.parametrize(
    ("chip", "pressed", "is_needed"),
    [("rp2350a", "high", True), ("rp2350a", "low", False), ("rp2040", "high", False)],
)
def test_a_pico_2_needs_a_resistor_to_pull_down(exacto, tmp_path, chip, pressed, is_needed):
    wired = changed(ST7735R, tmp_path, ("[buttons]", f'[buttons]\npressed = "{pressed}"\n'))
    drive = make_drive(tmp_path / "drive", "some_new_board", chip=chip)
    result = exacto("flash", "--drive", drive, "--device", wired, "--dry-run")
    assert result.status == 0 and ("8200 ohms or less" in result.err) == is_needed
