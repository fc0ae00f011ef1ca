"""The real mpremote, against a pseudo-terminal."""

import errno

import pytest
import serial
from flash.drives import UID, make_drive, stamps
from flash.pty_device import PtyDevice
from slow import sampled

from exacto_tools.connection import queries
from exacto_tools.connection.console import Console, PortError
from exacto_tools.connection.mounted_drive import MountedDrive


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "drive")


@pytest.fixture
def badge(drive):
    with PtyDevice(drive) as device:
        yield device


def test_stops_copies_tests_and_resets(exacto, computer, drive, monkeypatch):
    with PtyDevice(drive) as badge:
        computer.mounts.append(drive)
        computer.ports[badge.port] = UID
        states, write = set(), MountedDrive.write
        monkeypatch.setattr(
            MountedDrive, "write", lambda *a: states.add(badge.events[-1]) or write(*a)
        )
        result = exacto("flash")
    assert (result.status, result.err) == (0, "")
    assert "self-test passed" in result.last_line and "150 KB of memory free" in result.last_line
    assert (states, badge.events) == ({"stopped"}, ["stopped", "reset"])


@pytest.mark.parametrize("seconds_to_stop", sampled([0, 0.4, 1], 2))
def test_connects_however_long_the_game_takes_to_stop(badge, seconds_to_stop):
    badge.seconds_to_stop = seconds_to_stop
    with Console(badge.port, 10) as console:
        assert queries.identify(console).uid == UID
    assert badge.events == ["stopped", "resumed"]


def test_the_self_test_sees_what_the_computers_cache_hides(exacto, drive, badge):
    badge.misread["lib/exacto/start.mpy"] = b"stale"
    result = exacto("flash", "--drive", drive, "--port", badge.port)
    assert result.status == 1 and "does not read lib/exacto/start.mpy as written" in result.err
    assert badge.events == ["stopped"]


def test_another_devices_port_is_refused(exacto, drive, badge):
    badge.uid = "0123"
    before = stamps(drive)
    result = exacto("flash", "--drive", drive, "--port", badge.port)
    assert (result.status, stamps(drive)) == (1, before)
    assert "is not the device whose drive is" in result.err
    assert badge.events == ["stopped", "resumed"]


def flashes_despite(exacto, drive, port):
    result = exacto("flash", "--drive", drive, "--port", port, "--timeout", 0.5)
    assert result.status == 0 and result.last_line.endswith("no self-test.")
    assert (drive / "boot.py").exists() and not (drive / "code.txt").exists()
    return result.err


def test_an_absent_port(exacto, drive, tmp_path):
    assert "There is no port" in flashes_despite(exacto, drive, tmp_path / "ttyACM9")


def test_a_file_that_is_no_port(exacto, drive):
    assert "cannot be used as a serial" in flashes_despite(exacto, drive, drive / "boot_out.txt")


def test_a_busy_port(exacto, drive, badge):
    with serial.Serial(badge.port, exclusive=True):
        assert "is busy. Close the program" in flashes_despite(exacto, drive, badge.port)


def test_a_forbidden_port(exacto, drive, badge, monkeypatch):
    def refuse(_port):  # as the system would; file modes do not stop root
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    assert "dialout" in flashes_despite(exacto, drive, badge.port)


@pytest.mark.parametrize("chatty", [False, True])
def test_a_port_that_never_answers(exacto, drive, badge, chatty):
    badge.deaf, badge.chatty = True, chatty
    assert "did not answer within 0.5 s" in flashes_despite(exacto, drive, badge.port)


@pytest.mark.parametrize("mishap", sampled(["unplugged_at", "deaf_at"]))
def test_a_device_that_falls_silent_in_the_self_test(exacto, drive, badge, mishap):
    setattr(badge, mishap, "checksum")
    result = exacto("flash", "--drive", drive, "--port", badge.port, "--timeout", 2)
    assert result.status == 0 and "self-test did not run" in result.err
    assert result.last_line.endswith("no self-test.")


def test_a_device_that_cannot_import_the_game_fails_the_self_test(exacto, drive, badge):
    badge.broken_modules["exacto"] = ValueError("incompatible .mpy file")
    result = exacto("flash", "--drive", drive, "--port", badge.port)
    assert result.status == 1 and "self-test failed" in result.err
    assert "incompatible .mpy file" in result.err


def test_an_error_on_the_device_is_one_line(badge):
    with Console(badge.port, 10) as console, pytest.raises(PortError, match="reported NameError"):
        console.ask("print(nothing)")
