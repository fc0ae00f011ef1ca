"""`--kiosk` and `--no-kiosk`, judged by the firmware's own reading of settings.toml."""

import re

import pytest
from flash.drives import badge_saves, make_drive, stamps
from flash.pty_device import PtyDevice

from exacto.storage import settings_file
from exacto_tools.payload.settings_edit import enforced

PIN = 'EXACTO_PIN = "1234"'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"# Café\n{PIN}", f"# Café\n{PIN}\nEXACTO_KIOSK = 1\n"),
        (f"{PIN}\r\n[wifi]\r\nA = 1", f"{PIN}\r\nEXACTO_KIOSK = 1\r\n[wifi]\r\nA = 1"),
        (f"EXACTO_KIOSK = 0\r\n{PIN}\r\n", f"EXACTO_KIOSK = 1  # flash 1\r\n{PIN}\r\n"),
        (f'{PIN}\n exacto-kiosk="no" # mine', f"{PIN}\n exacto-kiosk=1 # mine  # flash 1"),
        (f"EXACTO_KIOSK = 1  # flash 9\n{PIN}", f"EXACTO_KIOSK = 1  # flash 10\n{PIN}"),
        (f"# EXACTO_KIOSK = 0\n{PIN}\n", f"# EXACTO_KIOSK = 0\n{PIN}\nEXACTO_KIOSK = 1\n"),
    ],
)
def test_only_our_line_changes(before, after, encoding):
    assert enforced(before.encode(encoding), "kiosk", 1, None) == after.encode(encoding)


@pytest.mark.parametrize("files", [{}, {"settings.toml": b'EXACTO_PIN = ""\n'}])
def test_a_pin_is_made_once_and_told(exacto, tmp_path, files):
    drive = make_drive(tmp_path / "drive", files=files)
    assert "PIN is" not in exacto("flash", "--drive", drive, "--kiosk", "--dry-run").out
    result = exacto("flash", "--drive", drive, "--kiosk")
    pin = re.search(r"new staff PIN is (\d{4})\.", result.out)[1]
    assert "kiosk on" in result.last_line and "Open USB" in result.out
    for flag, kiosk in (("--no-kiosk", 0), ("--kiosk", 1)):
        exacto("flash", "--drive", drive, flag)
        settings = settings_file.parse((drive / "settings.toml").read_bytes())
        assert settings == ({"kiosk": kiosk, "pin": pin}, [])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (b"EXACTO_PIN = 12\n", "must be 4 digits"),
        (b"#" * 9000, "over 8 KB"),
        (b"#" * 8190, "would not read the kiosk line"),
        (b"\xff\xfeA", "not readable text"),
    ],
    ids=["bad PIN", "too long", "too long with our lines", "not text"],
)
def test_a_file_that_would_not_work_is_refused(exacto, tmp_path, settings, message):
    drive = make_drive(tmp_path / "drive", files={"settings.toml": settings})
    before = stamps(drive)
    result = exacto("flash", "--drive", drive, "--kiosk")
    assert (result.status, stamps(drive)) == (1, before)
    assert message in result.err


@pytest.mark.parametrize("with_port", [False, True])
def test_the_flag_outranks_the_devices_menu(exacto, tmp_path, with_port):
    drive = make_drive(tmp_path / "drive", files={"settings.toml": b"EXACTO_KIOSK = 0\n"})
    with PtyDevice(drive) as badge:
        saves = badge_saves(badge.nvm)
        settings, _ = settings_file.load(str(drive), saves)
        settings.change("kiosk", 1)
        settings.save()
        exacto("flash", "--drive", drive, "--no-kiosk", *(["--port", badge.port] * with_port))
    assert settings_file.load(str(drive), badge_saves(badge.nvm))[0]["kiosk"] == 0


def test_nothing_is_written_when_the_device_is_known_to_agree(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive")
    exacto("flash", "--drive", drive, "--kiosk")
    before = stamps(drive)
    with PtyDevice(drive) as badge:
        result = exacto("flash", "--drive", drive, "--kiosk", "--port", badge.port)
    assert "already up to date" in result.last_line and stamps(drive) == before


def test_a_line_that_is_put_back_does_not_revive_the_menus_choice(tmp_path):
    path, saves = tmp_path / "settings.toml", badge_saves()
    path.write_bytes(enforced(b"", "kiosk", 1, {}))
    settings_file.load(str(tmp_path), saves)[0].change("kiosk", 0)
    path.write_bytes(enforced(b"", "kiosk", 1, saves.settings))
    assert settings_file.load(str(tmp_path), saves)[0]["kiosk"] == 1
