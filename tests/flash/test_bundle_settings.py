"""`exacto bundle` takes the settings that `exacto flash` takes."""

import pytest

from exacto_tools.flash import bundle_file
from exacto_tools.payload import settings


def bundled(exacto, tmp_path, *options, device="pybadge"):
    out = tmp_path / "game.zip"
    result = exacto("bundle", "--device", device, "--out", out, *options)
    return result, bundle_file.unzipped(out.read_bytes()) if out.exists() else None


def test_the_options_and_the_file_go_into_settings_toml(exacto, tmp_path):
    (tmp_path / "house.toml").write_text('EXACTO_VOLUME = 20\nEXACTO_NAME = "Other"\n')
    options = ("--settings", tmp_path / "house.toml", "--name", 'Café "W"', "--language", "DE")
    result, files = bundled(exacto, tmp_path, *options, "--kiosk", "--pin", "0123")
    wanted = {"volume": 20, "name": 'Café "W"', "language": "de", "kiosk": 1, "pin": "0123"}
    assert settings.read(files["settings.toml"]).values == wanted
    assert "safemode.py, settings.toml on the device" in result.out


def test_a_kiosk_is_given_a_pin_and_the_owner_is_told(exacto, tmp_path):
    result, files = bundled(exacto, tmp_path, "--kiosk")
    pin = settings.read(files["settings.toml"]).values["pin"]
    assert len(pin) == 4 and f"PIN is {pin}" in result.out


@pytest.mark.parametrize(
    ("device", "options", "cause"),
    [("cyd", ["--kiosk"], "Kiosk mode is refused"), ("pybadge", ["--pin", "12"], "4 digits")],
)
def test_a_bad_setting_gives_no_zip(exacto, tmp_path, device, options, cause):
    result, files = bundled(exacto, tmp_path, *options, device=device)
    assert result.status == 1 and cause in result.err and files is None


@pytest.mark.parametrize(("device", "has_drive"), [("pybadge", True), ("cyd", False)])
def test_the_steps_suit_the_device(exacto, tmp_path, device, has_drive):
    result, files = bundled(exacto, tmp_path, device=device)
    assert ("CIRCUITPY" in result.out, "upload" in result.out) == (has_drive, not has_drive)
    assert "settings.toml" not in [*files, *result.out.split()]


def test_a_remark_on_the_settings_stays_out_of_a_zip_on_stdout(exacto, tmp_path):
    result, _ = bundled(exacto, tmp_path, "--name", "Łódź")
    assert "Lódz" in result.err and "Lódz" not in result.out
