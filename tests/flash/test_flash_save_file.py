"""A flash provides the save file, and then leaves it to the device."""

import pytest
from flash.drives import files_in, installed_drive, put
from flash.pty_device import PtyDevice

from exacto.devices import SAVE_FILE, chips
from exacto_tools.payload import save_file

BLANK = save_file.blank(chips.named("samd51"))
USED = BLANK[:5000] + b"saves" + BLANK[5005:]


@pytest.fixture
def drive(tmp_path):
    return installed_drive(tmp_path / "drive")


def test_an_update_and_doctor_leave_a_used_file_alone(exacto, drive):
    put(drive, {SAVE_FILE: USED})
    assert exacto("doctor", "--drive", drive).status == 0
    assert exacto("flash", "--drive", drive, "--source").status == 0
    assert (drive / SAVE_FILE).read_bytes() == USED


@pytest.mark.parametrize(
    "content", [None, BLANK[:9000], b"the owner's"], ids=["none", "cut", "foreign"]
)
def test_one_that_cannot_be_used_is_named_and_replaced(exacto, drive, content):
    before = files_in(drive)
    put(drive, {SAVE_FILE: content}) if content else (drive / SAVE_FILE).unlink()
    assert f"{SAVE_FILE} is missing or damaged" in exacto("doctor", "--drive", drive).out
    assert exacto("flash", "--drive", drive).status == 0
    kept = {f"exacto_backup_1/{SAVE_FILE}": content} if content == b"the owner's" else {}
    assert files_in(drive) == before | kept


def test_one_in_pieces_is_written_anew_and_no_flash_succeeds_while_it_stays_so(exacto, drive):
    put(drive, {SAVE_FILE: USED})
    with PtyDevice(drive) as badge:
        badge.pieces[SAVE_FILE] = 2
        assert "in several pieces" in exacto("doctor", "--drive", drive, "--port", badge.port).out
        result = exacto("flash", "--drive", drive, "--port", badge.port)
    assert result.status == 1 and "in several pieces" in result.err
    assert (drive / SAVE_FILE).read_bytes() == BLANK
