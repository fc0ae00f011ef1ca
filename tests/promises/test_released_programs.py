"""A program written against release 1.0.0 keeps working."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import PurePath

import pytest
from fake_hardware import Hardware
from flash.drives import files_in, make_drive
from places import ROOT
from released import SAMPLES

from exacto.deck import DeckError, DeckFile, points
from exacto.devices import OK
from exacto.match import Match
from exacto_tools.cli import _parser
from exacto_tools.disk import paths

DECK = SAMPLES.parent / "format1.deck"
# Between them these import every driver: the board id, and a key that is OK.
DEVICE_FILES = {
    "picosystem": ("pimoroni_picosystem", "SW_A"),
    "pico_display2": ("raspberry_pi_pico", "GP15"),
    "pygamer": ("pygamer", 1),
}


def test_the_library_example_in_the_docs(monkeypatch, capsys):
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    monkeypatch.chdir(ROOT)
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(example, {})
    exec(example.replace("240x240.deck", "240x240.release1"), {})
    today, released = capsys.readouterr().out.splitlines()
    assert today.endswith(" mm too far") and released == "False 9.8 mm too far"


def test_a_deck_file_reads_as_it_did():
    file = DeckFile(path=str(DECK), screen=(160, 128))
    file.verify()
    assert (file.screen, file.board, file.radius, file.count) == ((160, 128), (77, 100), 6, 1)
    assert points(deck=file.deck(level=2, index=0), board=14)[7:] == [(38, 60), (49, 65), (23, 70)]
    with pytest.raises(DeckError):
        DeckFile(str(DECK), (240, 240))


def test_a_seed_deals_the_match_that_it_did():
    match = Match(file=DeckFile(str(DECK)), seed=11, seats=[0, 0, 0], level=1, first_to=3)
    for then in json.loads((SAMPLES / "match.json").read_text()).values():
        assert (match.over, match.round, match.turn) == (False, then["round"], then["turn"])
        assert list(map(list, match.deal.circles)) == then["circles"]
        assert list(map(list, match.deal.holes)) == then["holes"]
        guess = match.guess(first=then["pair"][0], second=then["pair"][1])
        assert (guess.right, guess.error) == (then["right"], then["error"])
        assert match.scores == then["scores"]
    assert (match.over, match.winners()) == (True, [2])


def upgraded(name):
    """A device file of release 1.0, after the step that CHANGELOG.md gives."""
    source = (SAMPLES / f"devices/{name}.txt").read_text()
    drivers = "badge|battery|piezo|pixels|rgb_led|speaker|st7789|stick"
    source = re.sub(rf"exacto\.devices(?=(\.| import )({drivers}))", r"\g<0>.drivers", source)
    return re.sub(r"\bDevice\b", "RealDevice", source.replace("devices.base", "devices.real"))


@pytest.mark.parametrize("name", DEVICE_FILES)
def test_an_upgraded_device_file_sets_up_its_hardware(name):
    board_id, ok_key = DEVICE_FILES[name]
    hardware = Hardware(board_id)
    file = hardware.run(upgraded(name))
    device = file["create"]()
    device.start_extras()
    hardware.press(ok_key)
    assert device.keymap[device.next_key().key_number] == OK
    assert (device.display.width, device.display.height) == file["SCREEN"]
    assert device.lamp and device.supply and bool(device.speaker) == ("sound" in file["FEATURES"])


def test_a_device_file_is_played_and_flashed(tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(paths.FIRMWARE, checkout / "firmware")
    shutil.copytree(paths.BOARDS_DATA, checkout / "boards_data")
    shutil.copy(paths.LICENSE, checkout)
    lib = checkout / "firmware/lib"
    (lib / "exacto/devices/mine.py").write_text(upgraded("pico_display2"))
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico")
    for words in (["play", "--keys", "ok ok ok"], ["flash", "--drive", drive]):
        done = subprocess.run(
            [sys.executable, "-m", "exacto_tools", *words, "--device", "mine"],
            env=os.environ | {"PYTHONPATH": str(lib)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
    drivers = {PurePath(path).stem for path in files_in(drive) if "/devices/" in path}
    assert {"mine", "real", "st7789", "battery", "rgb_led"} <= drivers


@pytest.mark.parametrize(
    "line",
    [
        "play --device pybadge --seed 1 --state a --keys ok --shots b",
        "flash --drive a --device pybadge --port b --timeout 5 --kiosk --dry-run",
        "flash --all --no-kiosk",
        "doctor --drive a --port b --timeout 5",
        "bundle --device pybadge --out a.zip",
        "scores show --csv --state a",
        "scores backup --out a.json --port b --timeout 5",
        "scores restore a.json --state b",
        "deck build --screen 240x240 --seed 1 --out a --decks 2 --jobs 1",
        "deck check a --screen 240x240",
        "deck sheet a --out b.png --deck 1",
        "emulate --uf2 a --device pico-lcd13 --drive b --seed 1 --state c --keys ok --shots d",
        "gallery --out a",
        "bench --uf2 a --only size",
        "soak --device pybadge --days 1",
    ],
)
def test_a_command_line_is_still_understood(line, capsys):
    assert callable(_parser().parse_args(line.split()).run)
    assert capsys.readouterr().err == ""
