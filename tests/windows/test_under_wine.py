"""A café's week on Windows, as far as Wine can show it."""

import openpyxl
import pytest
from flash.drives import files_in, make_drive
from flash.isolation import computer, exacto  # noqa: F401
from PIL import Image
from scores.cafe import lists_on, play_in
from slow import slow
from windows.wine import Windows

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly, settings

pytestmark = slow("installs a Python for Windows")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    machine = Windows(tmp_path_factory.mktemp("windows"))
    yield machine
    machine.shut_down()


def succeeds(windows, line):
    status, printed = windows.type(line)
    assert status == 0, printed
    return printed


def test_it_plays_with_the_same_pixels(windows, exacto, tmp_path):  # noqa: F811
    keys = "ok ok wait:600 ok ok prev ok wait:3500 shot:a"
    succeeds(windows, f'exacto play --device pico-display --seed 4 --keys "{keys}" --shots shots')
    exacto("play", "--device", "pico-display", "--seed", 4, "--keys", keys, "--shots", tmp_path)
    there, here = (Image.open(folder / "a.png") for folder in (windows.home / "shots", tmp_path))
    assert there.tobytes() == here.tobytes()


def test_it_flashes_and_checks_a_drive_letter(windows, tmp_path):
    drive = make_drive(tmp_path / "drive")
    windows.plug_in("E:", drive, "CIRCUITPY")
    line = 'exacto flash --drive E: --kiosk --name "Café Würfel" --language de'
    assert "is installed on E:\\" in succeeds(windows, line)
    found = files_in(drive)
    assert assembly.build(device("pybadge")).items() <= found.items()
    assert settings.read(found["settings.toml"]).values["name"] == "Café Würfel"
    assert "No problems found" in succeeds(windows, "exacto doctor --drive E:")

    succeeds(windows, "exacto flash --drive E:\\ --name 'Würfel'")
    assert settings.read((drive / "settings.toml").read_bytes()).values["name"] == "Würfel"

    for name in ("boot_out.txt", "exacto_device.txt"):  # so that only its label is ours
        (drive / name).unlink()
    status, printed = windows.type("exacto doctor --drive E:\\")
    assert status == 1 and "boot_out.txt is missing from E:\\" in printed


def test_it_collects_and_makes_the_leaderboard(windows):
    play_in(windows.home / "state", ("ANN", 300))
    succeeds(windows, "exacto scores collect --reset --state state")
    succeeds(windows, 'exacto scores board --name "Café Würfel" --out board.html')
    assert lists_on(windows.home / "board.html") == [[("ANN", 300)]] * 2
    assert "Café Würfel" in (windows.home / "board.html").read_text(encoding="utf-8")
    succeeds(windows, "exacto scores report --all --xlsx play.xlsx")
    assert openpyxl.load_workbook(windows.home / "play.xlsx").active.max_row == 2
