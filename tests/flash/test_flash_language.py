"""`--language`, judged by the firmware's own reading of the drive."""

import pytest
from flash.drives import badge_saves, make_drive, stamps

from exacto import words
from exacto.storage import settings_file


def settings_on(drive, saves=None):
    words.open_words(str(drive))
    settings, problems = settings_file.load(str(drive), saves or badge_saves())
    assert problems == []
    return settings


@pytest.mark.parametrize("typed", ["de", "DE", " de_AT.UTF-8"])
def test_it_sets_one_line_and_keeps_the_others(exacto, tmp_path, typed):
    own = 'EXACTO_NAME = "Café"\r\n'.encode("cp1252")
    drive = make_drive(tmp_path / "drive", files={"settings.toml": own})
    assert "language de" in exacto("flash", "--drive", drive, "--language", typed).last_line
    assert (drive / "settings.toml").read_bytes() == own + b'EXACTO_LANGUAGE = "de"\r\n'
    exacto("flash", "--drive", drive)
    assert settings_on(drive)["language"] == "de"
    assert "No problems" in exacto("doctor", "--drive", drive).out


def test_it_goes_with_kiosk(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive")
    words_given = ("flash", "--drive", drive, "--language", "fr", "--kiosk")
    before = stamps(drive)
    assert "would set EXACTO_LANGUAGE, EXACTO_KIOSK" in exacto(*words_given, "--dry-run").out
    assert stamps(drive) == before
    result = exacto(*words_given)
    settings = settings_on(drive)
    assert (settings["language"], settings["kiosk"]) == ("fr", 1)
    assert f"PIN is {settings['pin']}" in result.out


def test_it_outranks_a_choice_made_on_the_title(exacto, tmp_path):
    drive, saves = make_drive(tmp_path / "drive"), badge_saves()
    exacto("flash", "--drive", drive, "--language", "it")
    settings_on(drive, saves).change("language", "nl")
    assert settings_on(drive, saves)["language"] == "nl"
    exacto("flash", "--drive", drive, "--language", "it")
    assert settings_on(drive, saves)["language"] == "it"


@pytest.mark.parametrize("typed", ["German", "xx", "", 'de"'])
def test_an_unknown_language_changes_nothing(exacto, tmp_path, typed):
    drive = make_drive(tmp_path / "drive")
    before = stamps(drive)
    result = exacto("flash", "--drive", drive, "--language", typed)
    assert (result.status, stamps(drive)) == (1, before)
    assert "Choose one of: en, de," in result.err


def test_the_doctor_names_an_unknown_language_in_english(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", files={"settings.toml": b"EXACTO_LANGUAGE = xx"})
    exacto("flash", "--drive", drive)
    assert "EXACTO_LANGUAGE must be en, de," in exacto("doctor", "--drive", drive).out
