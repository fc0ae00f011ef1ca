"""Several drives in one flash, and one drive in several."""

import os
import subprocess
import sys
import tempfile

import pytest
from descriptions import ST7735R
from flash.drives import HELLO, files_in, make_drive, stamps
from flash.pty_device import PtyDevice

from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.flash.lock import only_flash_of


@pytest.fixture
def first(tmp_path):
    return make_drive(tmp_path / "first")


@pytest.fixture
def second(tmp_path):
    return make_drive(tmp_path / "second", uid="BB22")


def test_every_named_drive_is_flashed_though_one_fails(exacto, first, second, tmp_path):
    drives = ("--drive", first, "--drive", tmp_path / "typo", "--drive", second)
    result = exacto("flash", *drives)
    assert result.status == 1 and "typo does not exist" in result.err
    assert "is on 2 of 3 devices" in result.err
    assert exacto("doctor", *drives).out.count("No problems found") == 2


def test_a_drive_named_twice_is_one_device(exacto, first):
    result = exacto("flash", "--drive", first, "--drive", first / "lib/..")
    assert result.out.count("Found") == 1 and "is installed" in result.last_line


def test_each_drive_takes_the_port_in_its_place(exacto, first, second):
    with PtyDevice(first) as one, PtyDevice(second, uid="BB22") as other:
        drives = ("--drive", first, "--drive", second)
        assert "one --port for each" in exacto("flash", *drives, "--port", one.port).err
        assert "one --port for each" in exacto("doctor", *drives[:2], "--port=a", "--port=b").err
        result = exacto("flash", *drives, "--port", one.port, "--port", other.port)
    assert result.status == 0 and result.out.count("self-test passed") == 2


def test_a_pico_that_keeps_its_display_says_so(exacto, first, tmp_path):
    pico = make_drive(tmp_path / "pico", "raspberry_pi_pico", {"exacto_device.txt": b"pico-lcd13"})
    words = ("--drive", first, "--drive", pico, "--device", "pico-display2", "--dry-run")
    assert "stays a pico-lcd13" in exacto("flash", *words).out


@pytest.mark.parametrize(
    ("board_id", "program", "device", "are_named"),
    [
        ("adafruit_kb2040", "code.py", ST7735R, False),
        ("adafruit_kb2040", "code.py", ST7735R, True),
        ("adafruit_kb2040", "notes.txt", ST7735R, False),
        ("adafruit_kb2040", "code.py", "pico-lcd13", False),
        ("raspberry_pi_pico", "main.py", "pico-lcd13", False),
        ("raspberry_pi_pico", "CODE.PY", ST7735R, True),
    ],
)
def test_a_strangers_device_is_skipped_and_named(
    exacto, computer, first, tmp_path, board_id, program, device, are_named
):
    keyboard = make_drive(tmp_path / "keys", board_id, {program: b"import kmk"}, chip="rp2040")
    computer.mounts += [keyboard, first]
    before = stamps(keyboard)
    which = [f"--drive={drive}" for drive in computer.mounts] if are_named else ["--all"]
    result = exacto("flash", *which, "--kiosk", "--device", device)
    assert stamps(keyboard) == before and (first / "code.py").exists()
    assert f"{keyboard} ({board_id}) is skipped" in result.err and "is on 1 of 2" in result.err


def test_a_new_pico_on_a_shelf_gets_its_display(exacto, computer, first, tmp_path):
    pico = make_drive(tmp_path / "pico", "raspberry_pi_pico", {"code.py": HELLO})
    computer.mounts += [pico, first]
    assert exacto("flash", "--all", "--device", "pico-lcd13").status == 0
    assert (pico / "exacto_device.txt").read_text() == "pico-lcd13\n"


def test_a_second_flash_is_refused_until_the_first_ends(exacto, first, second, tmp_path):
    (tmp_path / "link").symlink_to(first)
    before = stamps(first)
    with only_flash_of(MountedDrive(first)):
        other = subprocess.run(
            [sys.executable, "-m", "exacto_tools", "flash", "--drive", tmp_path / "link"],
            env=os.environ | {"TMPDIR": tempfile.gettempdir()},
            capture_output=True,
            text=True,
        )
        assert exacto("flash", "--drive", second).status == 0
    assert other.returncode == 1 and "Another flash is changing" in other.stderr
    assert stamps(first) == before
    assert exacto("flash", "--drive", first).status == 0
    assert files_in(first).keys() == files_in(second).keys()
