"""`exacto scores collect` and `report`, through mpremote on several pseudo-terminals."""

import csv
import errno
import os
import re
from contextlib import ExitStack
from datetime import datetime
from itertools import product

import openpyxl
import pytest
import released
from flash.drives import installed_drive, make_drive, put
from flash.pty_device import PtyDevice
from places import SAMPLES
from scores.cafe import play, play_in, saves_of
from slow import sampled

from exacto import VERSION
from exacto.devices import SAVE_FILE, chips
from exacto.storage.opening import open_saves
from exacto.storage.ring import FORMAT, MAGIC
from exacto_tools.devices.storage import stored_id
from exacto_tools.disk import files
from exacto_tools.scores import archive_file
from exacto_tools.simulator.storage import SimulatedStorage

pytestmark = pytest.mark.usefixtures("calendar")
BACKUP = SAMPLES / "scores-backup-1.json"
SETTINGS = '# mine\r\nEXACTO_NAME = "Jo\u2019s Café"\r\nEXACTO_PIN = "4821"\r\nEXACTO_KIOSK = 1\r\n'


@pytest.fixture
def plug(computer, tmp_path):
    with ExitStack() as plugged:

        def plug_in(uid, *scores, board_id="pybadge", drive=None, **counts):
            drive = drive or installed_drive(tmp_path / f"drive{len(computer.ports)}")
            device = plugged.enter_context(PtyDevice(drive, board_id, uid))
            computer.ports[device.port] = uid
            if scores or counts:
                play(saves_of(device), *scores, **counts)
            return device

        yield plug_in


@pytest.fixture
def shelf(plug):
    return [
        plug("AA11", ("ANN", 300), ("---", 10), ("---", 10), matches=9, runs=4, abandoned=2),
        plug("BB22", ("BOB", 500), board_id="raspberry_pi_pico", runs=1, crashes=2, brownouts=1),
        plug("CC33", ("ANN", 300), board_id="pygamer", runs=1),
    ]


def entries(computer):
    """Each as (day of March, device, initials, points)."""
    kept = archive_file.read(computer.archive)
    return [
        (collection.time.day, kept.devices[visit.device].uid, entry.initials, entry.points)
        for collection in kept.collections
        for visit in collection.visits
        for entry in visit.scores
    ]


def id_of(device):
    return stored_id(saves_of(device))


def row_of(device, result):
    [row] = [line for line in result.out.splitlines() if f"  {id_of(device)}  " in line]
    return re.split(r"\s{2,}", row)[2:]


def test_every_device_is_read_and_left_as_it_was_and_twice_adds_nothing(exacto, computer, shelf):
    before = [bytes(device.nvm) for device in shelf]
    result = exacto("scores", "collect")
    assert (result.status, result.err) == (0, "")
    assert "Collected 5 new scores from 3 devices" in result.out
    assert entries(computer) == [
        (2, "AA11", "ANN", 300),
        *[(2, "AA11", "---", 10)] * 2,
        (2, "BB22", "BOB", 500),
        (2, "CC33", "ANN", 300),
    ]
    written = computer.archive.read_bytes()
    assert "Collected 0 new scores" in exacto("scores", "collect").out
    assert computer.archive.read_bytes() == written
    assert [bytes(device.nvm) for device in shelf] == before
    assert [device.events for device in shelf] == [["stopped", "resumed"] * 2] * 3


def test_an_entry_keeps_the_day_on_which_it_was_first_seen(exacto, computer, plug, calendar):
    device = plug("AA11", *[("OLD", 10)] * 10)
    exacto("scores", "collect")
    calendar.day = 3
    play(saves_of(device), ("NEW", 20))
    exacto("scores", "collect")
    assert entries(computer) == [(2, "AA11", "OLD", 10)] * 10 + [(5, "AA11", "NEW", 20)]


def test_a_reset_empties_only_the_top_ten_and_a_repeat_is_then_new(
    exacto, computer, shelf, calendar
):
    saves = saves_of(shelf[0])
    saves.settings["pin"] = ["7777", 0]
    saves.commit()
    assert "A new week has begun on 3 devices" in exacto("scores", "collect", "--reset").out
    assert [saves_of(device).scores for device in shelf] == [[]] * 3
    after = saves_of(shelf[0])
    assert (after.settings, after.counts) == (saves.settings, saves.counts)
    calendar.day = 7
    play(saves_of(shelf[0]), ("ANN", 300))
    exacto("scores", "collect")
    assert entries(computer)[5:] == [(9, "AA11", "ANN", 300)]


@pytest.mark.parametrize(
    "fault", ["a full disk", "a disk that lies", "a damaged archive", "in use"]
)
def test_nothing_is_reset_unless_the_archive_is_safe(exacto, computer, plug, monkeypatch, fault):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    device = plug("AA11", ("ANN", 300))
    exacto("scores", "collect")
    play(saves_of(device), ("NEW", 20))
    with ExitStack() as stack:
        if fault == "a full disk":
            monkeypatch.setattr(os, "fsync", full)
        elif fault == "a disk that lies":
            monkeypatch.setattr(files, "write_whole", lambda _path, _data: None)
        elif fault == "in use":
            stack.enter_context(archive_file.to_change(computer.archive))
        else:
            computer.archive.write_bytes(computer.archive.read_bytes()[:-20])
        before = (bytes(device.nvm), computer.archive.read_bytes())
        result = exacto("scores", "collect", "--reset")
    assert (result.status, bytes(device.nvm), computer.archive.read_bytes()) == (1, *before)
    assert re.search("No space|reads back differently|not a usable|Another command", result.err)


@pytest.mark.parametrize(
    ("how", "moment"),
    sampled(
        product(["unplugged_at", "deaf_at"], ["nvm[1024:", "board_id", "settings.toml"]), always=4
    ),
)
def test_a_device_that_fails_half_way_stops_no_other(exacto, computer, shelf, how, moment):
    setattr(shelf[1], how, moment)
    result = exacto("scores", "collect", "--reset", "--timeout", 2)
    assert result.status == 1 and f"{shelf[1].port} was not collected" in result.err
    assert {entry[1] for entry in entries(computer)} == {"AA11", "CC33"}
    assert [len(saves_of(device).scores) for device in shelf] == [0, 1, 0]


def test_one_that_is_unplugged_at_its_reset_is_not_counted_twice(exacto, computer, shelf, plug):
    shelf[0].unplugged_at = "a2b_base64"
    result = exacto("scores", "collect", "--reset")
    assert result.status == 1 and "was collected, but may not have been reset" in result.err
    assert "A new week has begun on 2 devices" in result.out
    del computer.ports[shelf[0].port]
    again = plug("AA11", drive=shelf[0].drive)
    again.nvm[:] = shelf[0].nvm
    assert exacto("scores", "collect", "--reset").status == 0
    assert (len(entries(computer)), saves_of(again).scores) == (5, [])


def test_what_is_not_ours_or_is_newer_is_left_alone(exacto, computer, plug, tmp_path):
    ours = plug("AA11", ("ANN", 300))
    plug("BB22", ("BOB", 1), board_id="a_keyboard")
    plug("CC33", drive=make_drive(tmp_path / "empty"))
    result = exacto("scores", "collect", "--reset")
    assert (result.status, result.err.count("It is left out")) == (0, 2)
    newer = plug("DD44")
    newer.nvm[:6] = MAGIC + bytes((FORMAT + 1, (FORMAT + 1) ^ 0xFF))
    computer.ports[str(tmp_path / "gone")] = "EE55"
    result = exacto("scores", "collect", "--reset")
    assert "newer Exacto" in result.err and "2 devices failed" in result.err
    assert list(archive_file.read(computer.archive).devices) == [id_of(ours)]


def test_with_no_device_it_says_how_to_open_a_kiosk(exacto, computer, tmp_path):
    assert "Open USB" in exacto("scores", "collect").err
    assert "Nothing was collected" in exacto("scores", "collect", "--port", tmp_path / "gone").err
    assert not computer.archive.exists()


@pytest.mark.parametrize("together", [True, False])
def test_clones_with_one_uid_are_two_devices(exacto, plug, together):
    clones = [plug("AA11", ("ANN", 300), matches=30), plug("AA11", ("ANN", 300), matches=40)]
    for options in [[]] if together else [["--port", one.port] for one in clones * 2]:
        assert exacto("scores", "collect", *options).status == 0
    report = exacto("scores", "report")
    assert [row_of(one, report)[2] for one in clones] == ["30", "40"]


def test_a_copy_of_a_whole_chip_gets_its_own_id_when_it_meets_the_original(exacto, computer, plug):
    original, copy = plug("AA11", ("ANN", 300), matches=30), plug("AA11")
    copy.nvm[:] = original.nvm
    exacto("scores", "collect")
    for one, matches in ((original, 1), (copy, 2)):
        play(saves_of(one), ("NEW", 50), matches=matches)
    result = exacto("scores", "collect")
    assert [row_of(one, result)[2] for one in (original, copy)] == ["1", "2"]
    assert [entry[2] for entry in entries(computer)] == ["ANN", "NEW", "NEW"]


def test_a_save_that_only_the_file_has_is_collected_and_put_in_nvm(exacto, computer, plug):
    """As when a kiosk is started in safe mode."""
    device, storage = plug("AA11"), SimulatedStorage(chips.named("samd51"))
    storage.uid = bytes.fromhex(device.uid)
    for score in (("ANN", 300), ("BOB", 200)):
        play(open_saves(storage), score)
    device.nvm[:] = storage.nvm.data
    put(device.drive, {SAVE_FILE: storage.file.content})
    assert len(saves_of(device).scores) == 1
    assert "Collected 2 new scores" in exacto("scores", "collect").out
    assert len(saves_of(device).scores) == 2


@pytest.mark.parametrize("action", [["collect", "--reset"], ["restore", BACKUP]])
def test_a_device_with_an_earlier_release_is_not_given_saves_that_it_cannot_read(
    exacto, plug, tmp_path, action
):
    drive = make_drive(tmp_path / "old", "raspberry_pi_pico", released.drive_files())
    device = plug("AA11", board_id="raspberry_pi_pico", drive=drive)
    device.nvm[:] = before = (released.SAMPLES / "kiosk-rp2.bin").read_bytes()
    result = exacto("scores", *action)
    assert result.status == 1 and "has Exacto 1.0.0" in result.err and "exacto flash" in result.err
    assert device.nvm == before and "EVA" in exacto("scores", "show").out


def test_the_name_and_language_in_force_are_kept_but_never_the_pin(exacto, computer, plug):
    device = plug("AA11")
    put(device.drive, {"settings.toml": ("#" * 2000 + SETTINGS).encode("cp1252")})
    saves = saves_of(device)
    saves.settings["language"] = ["nl", 0]
    saves.commit()
    result = exacto("scores", "collect")
    [found] = archive_file.read(computer.archive).devices.values()
    assert (found.name, found.language) == ("Jo\u2019s Café", "nl")
    assert '"4821"' not in computer.archive.read_text() and "close its USB" in result.out


def test_it_shows_what_happened_since_the_last_collection(exacto, computer, shelf, calendar):
    first = exacto("scores", "collect", "--reset")
    assert row_of(shelf[0], first) == ["the start", "2026-03-02", "9", "4", "2", VERSION, "none"]
    assert row_of(shelf[1], first)[-1] == "2 crashes, 1 power dip"
    calendar.day = 7
    play(saves_of(shelf[0]), matches=3, abandoned=1, hangs=1)
    del computer.ports[shelf[2].port]
    second = exacto("scores", "collect")
    expected = ["2026-03-02", "2026-03-09", "3", "0", "1", VERSION, "1 hang"]
    assert row_of(shelf[0], second) == row_of(shelf[0], exacto("scores", "report")) == expected
    assert row_of(shelf[1], second)[2:] == ["0", "0", "0", VERSION, "none"]
    assert f"Not yet collected today: pybadge {id_of(shelf[2])}." in second.out
    rows = list(csv.DictReader(exacto("scores", "report", "--csv", "--all").out.splitlines()))
    its_rows = [row for row in rows if id_of(shelf[0]) in row["id"]]
    assert [(row["to"], row["matches"], row["hangs"]) for row in its_rows] == [
        ("2026-03-02", "9", "0"),
        ("2026-03-09", "3", "1"),
    ]


def test_damaged_saves_and_a_game_that_does_not_load_are_faults(exacto, plug):
    device = plug("AA11", ("ANN", 300), matches=50, runs=9)
    exacto("scores", "collect")
    play(saves_of(device), matches=2, runs=12)
    saves_of(device).journal.save({1: b"oops"})
    (device.drive / "lib/exacto/__init__.mpy").unlink()
    *_, matches, runs, _, version, faults = row_of(device, exacto("scores", "collect"))
    assert (matches, runs, version) == ("2", "12", "unknown")
    assert all(fault in faults for fault in ("damaged: top ten", "does not load"))


def test_what_a_device_says_stays_text(exacto, plug):
    put(plug("AA11").drive, {"exacto_device.txt": b"=1+1\x1b[2J"})
    assert "\x1b" not in exacto("scores", "collect").out
    assert exacto("scores", "report", "--csv").out.splitlines()[1].startswith("'=1+1")


def test_the_report_as_a_workbook_has_real_dates(exacto, plug, calendar, tmp_path):
    plug("AA11", ("ANN", 300), matches=50)
    exacto("scores", "collect")
    assert exacto("scores", "report", "--xlsx", tmp_path / "play.xlsx").status == 0
    row = dict(zip(*openpyxl.load_workbook(tmp_path / "play.xlsx").active.values, strict=True))
    assert (row["to"], row["matches"], row["version"]) == (datetime(2026, 3, 2), 50, VERSION)


def test_the_simulator_is_collected_once_by_whatever_path(exacto, computer, tmp_path):
    state = play_in(tmp_path / "state", ("ANN", 300))
    result = exacto("scores", "collect", "--reset", "--state", state, "--state", state / "../state")
    assert "1 new score from 1 device" in result.out
    assert exacto("scores", "show", "--state", state).out.startswith("No scores yet.")
