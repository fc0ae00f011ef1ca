"""`exacto doctor` names each fault, and a flash cures those that are its to cure."""

import pytest
from flash.drives import boot_out, installed_drive, make_drive, put, stamps
from flash.pty_device import PtyDevice

from exacto_tools.devices.catalogue import device
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.flash import guard

DECK = "boards_data/160x128.deck"
CRASH = 'Traceback (most recent call last):\n  File "boot.py", line 2, in <module>\nOSError: 5\n'


@pytest.fixture
def drive(tmp_path):
    return installed_drive(tmp_path / "drive")


def test_a_sound_device_is_left_running(exacto, drive):
    before = stamps(drive)
    with PtyDevice(drive) as badge:
        result = exacto("doctor", "--drive", drive, "--port", badge.port)
    assert (result.status, stamps(drive), badge.events) == (0, before, ["stopped", "resumed"])
    assert result.last_line.startswith("No problems found")


def test_a_fresh_drive(exacto, tmp_path):
    assert "not installed" in exacto("doctor", "--drive", make_drive(tmp_path / "fresh")).out


@pytest.mark.parametrize(
    ("path", "content", "finding"),
    [
        ("lib/exacto/start.mpy", None, "Missing: lib/exacto/start.mpy"),
        ("code.py", b"pass", "Changed since the install: code.py"),
        (DECK, None, "deck file is missing"),
        (DECK, (BOARDS_DATA / "240x240.deck").read_bytes(), "for a 240x240 screen"),
        ("code.txt", guard.source(device("pybadge")), "install is incomplete"),
        ("code.txt", b"pass", "code.txt is used in place of"),
        ("lib/exacto/start.py", b"pass", "lib/exacto/start.py is used in place of"),
        ("boot_out.txt", boot_out("pybadge", "11.0.0"), "may not load the game's bytecode"),
        ("exacto/x.py", b"pass", "exacto is used in place of"),
        ("exacto_device.txt", b"pygamer\n", "names pygamer, but this device is a pybadge"),
        ("exacto_files.json", b'{"format": 1, "crc32": 7}', "no file was checked"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_faults_that_a_flash_cures(exacto, drive, path, content, finding):
    (drive / path).unlink(missing_ok=True)
    put(drive, {path: content} if content else {})
    result = exacto("doctor", "--drive", drive)
    assert result.status == 1 and finding in result.out and "exacto flash" in result.out
    exacto("flash", "--drive", drive)
    assert exacto("doctor", "--drive", drive).status == 0


@pytest.mark.parametrize(
    ("path", "content", "finding"),
    [
        ("settings.toml", b"\xef\xbb\xbfexacto_volume = 11000\r\n", "EXACTO_VOLUME"),
        ("settings.toml", b"EXACTO_KOISK = 1\n", "problem: settings.toml: "),
        ("boot_out.txt", boot_out("pybadge", "8.2.10"), "needs 9 or newer"),
        ("boot_out.txt", boot_out("pybadge") + CRASH.encode(), "last start: OSError: 5"),
    ],
)
def test_other_faults_on_the_drive(exacto, drive, path, content, finding):
    put(drive, {path: content})
    result = exacto("doctor", "--drive", drive)
    assert result.status == 1 and finding in result.out


@pytest.mark.parametrize(
    ("name", "value", "finding"),
    [
        ("safe_mode", "BROWNOUT", "safe mode (BROWNOUT), so it runs no program. The power dipped"),
        ("safe_mode", "HARD_FAULT", "safe mode (HARD_FAULT)"),
        ("traceback", CRASH, "  OSError: 5"),
        ("misread", {"code.py": b"stale"}, "see code.py differently"),
    ],
)
def test_faults_that_only_the_port_shows(exacto, drive, name, value, finding):
    badge = PtyDevice(drive)
    setattr(badge, name, value)
    with badge:
        result = exacto("doctor", "--drive", drive, "--port", badge.port)
    assert result.status == 1 and finding in result.out


def test_a_finding_stands_though_the_port_then_falls_silent(exacto, drive):
    badge = PtyDevice(drive)
    badge.traceback, badge.unplugged_at = CRASH, "checksum"
    with badge:
        result = exacto("doctor", "--drive", drive, "--port", badge.port)
    assert result.status == 1 and "  OSError: 5" in result.out and "left out" in result.out


def test_without_a_port_it_says_what_it_could_not_check(exacto, drive):
    result = exacto("doctor", "--drive", drive, "--port", drive / "ttyACM9")
    assert result.status == 0 and "Safe mode and the last crash were not checked" in result.out
