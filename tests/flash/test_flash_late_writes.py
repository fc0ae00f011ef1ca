"""A device is reset only once it has all that the computer wrote."""

import platform
import sys
from types import SimpleNamespace

import pytest
from flash.drives import make_drive
from flash.pty_device import PtyDevice

from exacto_tools.connection import volumes
from exacto_tools.connection.volumes import flush
from exacto_tools.flash import self_test


@pytest.fixture
def badge(tmp_path, monkeypatch):
    monkeypatch.setattr(self_test, "SECONDS_BETWEEN_LOOKS", 0.01)
    with PtyDevice(make_drive(tmp_path / "drive")) as device:
        yield device


@pytest.fixture
def flash(exacto, badge):
    return lambda: exacto("flash", "--drive", badge.drive, "--port", badge.port)


def on_macos(monkeypatch, version):
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, ("", "", ""), "arm64"))


def test_the_flush_comes_between_the_last_removal_and_the_reset(exacto, tmp_path, monkeypatch):
    badge = PtyDevice(make_drive(tmp_path / "drive"))

    def note_flush(root):
        assert (root / "boot.py").exists() and not (root / "code.txt").exists()
        badge.events.append("flushed")
        return True

    monkeypatch.setattr(volumes, "flush", note_flush)
    with badge:
        exacto("flash", "--drive", badge.drive, "--port", badge.port)
    assert badge.events == ["stopped", "flushed", "reset"]


def test_a_drive_that_cannot_be_flushed_is_not_reset(flash, badge, monkeypatch):
    monkeypatch.setattr(volumes, "flush", lambda _root: False)
    assert "Eject the drive, then reset" in flash().out
    assert badge.events == ["stopped", "resumed"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux flushes a single volume")
def test_linux_is_asked_to_flush_the_volume():
    assert flush("/proc")  # which has nothing to write, so this is quick
    with pytest.raises(FileNotFoundError):
        flush("/proc/unplugged")


def test_a_removal_that_has_not_arrived_stops_the_reset(flash, badge):
    badge.misread["code.txt"] = b"# Exacto install guard"
    result = flash()
    assert result.status == 1 and "code.txt as written" in result.err and "macOS" not in result.err
    assert badge.events == ["stopped"]


def test_a_slow_macos_is_waited_for(flash, badge, monkeypatch):
    def arrive_late(_seconds):
        looks.append(badge.events[-1])
        if len(looks) == 3:
            badge.misread.clear()

    looks = []
    on_macos(monkeypatch, "14.2.1")
    monkeypatch.setattr(self_test, "time", SimpleNamespace(sleep=arrive_late, monotonic=lambda: 0))
    badge.misread["boot.py"] = b"half"
    result = flash()
    assert "macOS 14.0 to 14.3" in result.out and "self-test passed" in result.last_line
    assert looks == ["stopped"] * 3


def test_a_slow_macos_is_named_when_the_wait_is_over(flash, badge, monkeypatch):
    on_macos(monkeypatch, "14.0")
    monkeypatch.setattr(self_test, "LATE_WRITE_SECONDS", 0)
    badge.misread["boot.py"] = b"half"
    assert "macOS 14.0 to 14.3" in flash().err
    assert badge.events == ["stopped"]


@pytest.mark.parametrize("version", ["", "13.6.1", "14.4", "14.10", "15.0"])
def test_no_other_system_is_waited_for(monkeypatch, version):
    on_macos(monkeypatch, version)
    assert not volumes.delays_writes()


@pytest.mark.parametrize(
    ("version", "is_slow"),
    [
        ("", False),
        ("14.3.1", False),
        ("14.4", True),
        ("15", True),
        ("15.2", False),
        ("26.0", False),
    ],
)
def test_a_macos_that_writes_slowly_is_named_before_the_copy(
    exacto, tmp_path, monkeypatch, version, is_slow
):
    on_macos(monkeypatch, version)
    result = exacto("flash", "--drive", make_drive(tmp_path / "drive"))
    assert result.status == 0 and ("may take several minutes" in result.out) == is_slow
