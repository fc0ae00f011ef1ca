"""A device's side of a new week that the set-up page has asked for."""

import pytest
from places import SAMPLES
from playing import CHIPS, SCORES, kiosk, start, stored, table, unlock

from exacto.storage import new_week
from exacto.storage.top_ten import add_score
from exacto_tools.backups import backup
from exacto_tools.backups.restoring import put_back
from exacto_tools.devices.storage import saves_in_file


def ask_for_a_new_week(simulator):
    saves = stored(simulator)
    request = new_week.heading(saves) + b"".join(map(new_week.packed, saves.scores))
    (simulator.drive / new_week.NEW_WEEK_FILE).write_bytes(request)
    return request


@pytest.mark.parametrize("device", CHIPS)
def test_only_the_runs_that_were_collected_go(device):
    simulator = start(device, scores=SCORES)
    ask_for_a_new_week(simulator)
    saves = stored(simulator)
    add_score(saves, *SCORES[0])  # alike in all but its serial number
    saves.count("runs")
    saves.commit()
    for _ in range(2):
        after = stored(simulator.power_on())
        assert (table(after), after.counts) == (SCORES[:1], saves.counts)


def test_runs_that_are_restored_later_stay():
    simulator = start(scores=SCORES)
    kept = backup.of(stored(simulator))
    ask_for_a_new_week(simulator)
    assert table(stored(simulator.power_on())) == []
    put_back(stored(simulator), kept)
    assert table(stored(simulator.power_on())) == SCORES


@pytest.mark.parametrize(
    "spoil",
    [
        lambda request: b"",
        lambda request: request[:18],
        lambda request: request.replace(b"EXWK\x01", b"EXWK\x02"),
    ],
    ids=["empty", "cut short", "a later format"],
)
def test_a_file_that_is_not_understood_drops_nothing(spoil):
    simulator = start(scores=SCORES)
    (simulator.drive / new_week.NEW_WEEK_FILE).write_bytes(spoil(ask_for_a_new_week(simulator)))
    assert table(stored(simulator.power_on())) == SCORES


def test_format_1_is_still_obeyed():
    simulator = start(seed=1, scores=SCORES)
    request = (SAMPLES / "new-week-1.bin").read_bytes()  # it names the first two
    (simulator.drive / new_week.NEW_WEEK_FILE).write_bytes(request)
    assert table(stored(simulator.power_on())) == SCORES[2:]


@pytest.mark.parametrize("device", CHIPS)
def test_the_drive_has_the_latest_save_before_a_kiosk_restarts_to_open_usb(device, monkeypatch):
    simulator, player = kiosk(device)
    unlock(simulator)
    player.move_to("open_usb")
    simulator.app.parts.saves.count("matches")
    monkeypatch.setattr(simulator.device, "reset", lambda: None)
    simulator.press("ok")
    on_drive = saves_in_file(
        simulator.storage.file.content, simulator.info.chip, simulator.device.uid
    )
    assert (table(on_drive), on_drive.counts["matches"]) == (SCORES, 1)
