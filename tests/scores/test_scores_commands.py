"""`exacto scores`, on the simulator's state and through mpremote on a pseudo-terminal."""

import csv
import json
from functools import cache

import openpyxl
import pytest
from flash.drives import UID, files_in, make_drive
from flash.pty_device import PtyDevice
from places import SAMPLES
from playing import SAVED_MATCH, table

from exacto.devices import chips
from exacto.storage.ring import FORMAT, MAGIC
from exacto.storage.top_ten import add_score
from exacto_tools.backups import backup
from exacto_tools.devices import storage

SAMPLE = SAMPLES / "scores-backup-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
SCORES = [("ANN", 1240, 17), ("-JO", 860, 12), ("---", 860, 11)]


def saves_in(nvm):
    return storage.saves_in(
        nvm, chips.named("rp2" if len(nvm) == 4096 else "samd51"), bytes.fromhex(UID)
    )


def as_in_format_1(text):
    fields = json.loads(text)
    del fields["tallies"]
    return fields | {"format": 1}


@cache
def played_on(size):
    """An nvm with a score, a setting and a game in progress."""
    nvm = bytearray(b"\xff" * size)
    saves = saves_in(nvm)
    add_score(saves, "OLD", 50, 1)
    saves.settings["volume"] = [20, 0]
    saves.games = [SAVED_MATCH]
    saves.commit()
    return bytes(nvm)


def assert_restored(nvm, computer):
    saves = saves_in(nvm)
    assert (table(saves), saves.counts["matches"]) == (SCORES, 412)
    assert (saves.settings, saves.games) == ({"volume": [20, 0]}, [SAVED_MATCH])
    [kept] = computer.backups.iterdir()
    assert table(backup.read(kept)) == [("OLD", 50, 1)]


@pytest.fixture
def state(tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state/nvm.bin").write_bytes(played_on(4096))
    return tmp_path / "state"


@pytest.mark.parametrize("size", [4096, 8192])
def test_the_sample_restores_on_each_chip_and_backs_up_the_same(exacto, computer, state, size):
    (state / "nvm.bin").write_bytes(played_on(size))
    assert exacto("scores", "restore", SAMPLE, "--state", state).status == 0
    nvm = bytearray((state / "nvm.bin").read_bytes())
    assert len(nvm) == size
    assert_restored(nvm, computer)
    assert as_in_format_1(exacto("scores", "backup", "--state", state).out) == json.loads(TEXT)


@pytest.mark.parametrize(("board_id", "size"), [("pygamer", 8192), ("raspberry_pi_pico", 4096)])
def test_restore_and_backup_on_a_device(exacto, computer, tmp_path, board_id, size):
    with PtyDevice(tmp_path, board_id, nvm=bytearray(played_on(size))) as device:
        computer.ports[device.port] = UID
        assert exacto("scores", "restore", SAMPLE).status == 0
        assert exacto("scores", "backup", tmp_path / "copy.json").status == 0
    assert_restored(device.nvm, computer)
    assert as_in_format_1((tmp_path / "copy.json").read_text()) == json.loads(TEXT)
    assert device.events == ["stopped", "resumed"] * 2


def test_a_write_that_the_device_loses_is_reported(exacto, tmp_path):
    class Forgetful(bytearray):
        def __setitem__(self, where, values):
            pass

    with PtyDevice(tmp_path, nvm=Forgetful(played_on(8192))) as device:
        result = exacto("scores", "restore", SAMPLE, "--port", device.port)
    assert result.status == 1 and "did not keep" in result.err


def test_another_boards_nvm_is_left_alone(exacto, tmp_path):
    with PtyDevice(tmp_path, "feather_m4_express") as device:
        result = exacto("scores", "restore", SAMPLE, "--port", device.port)
    assert result.status == 1 and "does not support" in result.err
    assert set(device.nvm) == {0xFF}


def test_a_flash_backs_up_first_and_keeps_the_scores(exacto, computer, tmp_path):
    drive = make_drive(tmp_path / "drive")
    with PtyDevice(drive, nvm=bytearray(played_on(8192))) as device:
        first = exacto("flash", "--drive", drive, "--port", device.port)
        exacto("flash", "--drive", drive, "--port", device.port)
    [kept] = computer.backups.iterdir()
    assert first.out.index(str(kept)) < first.out.index("Updating")
    assert table(backup.read(kept)) == [("OLD", 50, 1)]
    assert device.nvm == played_on(8192)


def test_with_nowhere_for_a_backup_a_restore_stops(exacto, computer, state):
    computer.backups.write_text("a file")
    result = exacto("scores", "restore", SAMPLE, "--state", state)
    assert result.status == 1 and "EXACTO_BACKUPS" in result.err
    assert (state / "nvm.bin").read_bytes() == played_on(4096)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace('"points"', '"Points"').replace("1240", '"1240"').encode(),
        TEXT.replace("412", "412.0").encode(),
        json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    ],
    ids=["bom", "crlf", "utf-16", "big-endian", "case, quotes", "float", "one line"],
)
def test_a_backup_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "saved.json").write_bytes(data)
    assert backup.read(tmp_path / "saved.json") == backup.read(SAMPLE)


def test_an_edited_backup_is_put_in_order(tmp_path):
    (tmp_path / "edited.json").write_text(TEXT.replace("1240", "5").replace('"ANN"', '"A"'))
    assert table(backup.read(tmp_path / "edited.json")) == [*SCORES[1:], ("A  ", 5, 17)]


BAD = {
    "": "it is empty",
    "scores": "not JSON at line 1",
    TEXT[:200]: "not JSON",
    "[1, 2]": '"kind"',
    "[" * 50_000: "nested too deeply",
    TEXT + " " * 70_000: "over 64 KB",
    TEXT.replace('"format": 1', '"format": 4'): "newer Exacto",
    TEXT.replace("1240", "65536"): '"points" of score 1 must be a whole number from 1 to 65535',
    TEXT.replace("1240", "1.240"): '"points" of score 1',
    TEXT.replace("1240", '"1.000"'): '"points" of score 1',
    TEXT.replace("1240", "true"): '"points" of score 1',
    TEXT.replace(": 11", ": -1"): '"boards" of score 3',
    TEXT.replace("ANN", "ANNA"): '"initials" of score 1',
    TEXT.replace("-JO", "JOÉ"): '"initials" of score 2',
    TEXT.replace('"ANN"', '"ANN", "device": 123456, "serial": 1'): '"device" of score 1',
    TEXT.replace('"ANN"', '"ANN", "device": "ABCDEF"'): '"serial" of score 1',
    TEXT.replace('"scores"', '"tallies": [{}], "scores"'): '"start" of tally 1',
    TEXT.replace("412", "NaN"): '"matches"',
    TEXT.replace('"runs"', '"walks"'): '"counts"',
    TEXT.replace('"runs"', '"hangs"'): '"hangs" is given twice',
    json.dumps({**json.loads(TEXT), "scores": json.loads(TEXT)["scores"] * 7}): "at most 20",
}


@pytest.mark.parametrize("text", BAD, ids=range(len(BAD)))
def test_a_bad_backup_is_refused_before_anything_is_written(exacto, tmp_path, state, text):
    (tmp_path / "bad.json").write_text(text, encoding="utf-8")
    before = files_in(tmp_path)
    result = exacto("scores", "restore", tmp_path / "bad.json", "--state", state)
    assert (result.status, files_in(tmp_path)) == (1, before)
    assert BAD[text] in result.err


def test_show(exacto, tmp_path):
    exacto("scores", "restore", SAMPLE, "--state", tmp_path / "new")
    out = exacto("scores", "show", "--state", tmp_path / "new").out
    assert out.splitlines()[1].split() == ["1", "ANN", "1240", "17"]
    assert "matches 412" in out


def sign_runs(state, names):
    """In place of all that the state held."""
    nvm = bytearray(b"\xff" * 4096)
    saves = saves_in(nvm)
    for name in names:
        add_score(saves, name, 9, 1)
    saves.commit()
    (state / "nvm.bin").write_bytes(nvm)


def test_csv_holds_no_formula(exacto, state):
    sign_runs(state, ("=A1", "+12", "-JO", "@AB", " =1", "007", 'A,"'))
    out = exacto("scores", "show", "--csv", "--state", state).out
    cells = [row["initials"] for row in csv.DictReader(out.splitlines())]
    assert cells == ["'=A1", "'+12", "'-JO", "'@AB", "' =1", "'007", 'A,"']


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers(exacto, state, tmp_path):
    names = ("=A1", "007", "1-2")
    sign_runs(state, names)
    assert exacto("scores", "show", "--xlsx", tmp_path / "top.xlsx", "--state", state).status == 0
    sheet = openpyxl.load_workbook(tmp_path / "top.xlsx").active
    assert list(sheet.values)[1:] == [(at, name, 9, 1) for at, name in enumerate(names, 1)]
    assert {cell.data_type for cell in sheet["B"]} == {"s"}


def test_a_workbook_is_replaced_until_its_owner_has_saved_it(exacto, state, tmp_path):
    path = tmp_path / "top.xlsx"
    words = ("scores", "show", "--xlsx", path, "--state", state)
    assert [exacto(*words).status for _ in range(2)] == [0, 0]
    openpyxl.load_workbook(path).save(path)
    theirs = path.read_bytes()
    assert "is not a table as Exacto wrote it" in exacto(*words).err
    assert path.read_bytes() == theirs


def test_a_tilde_in_the_folder_for_backups_is_home(exacto, state, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("EXACTO_BACKUPS", "~/bk")
    assert exacto("scores", "restore", SAMPLE, "--state", state).status == 0
    assert len(files_in(tmp_path / "home/bk")) == 1 and not (tmp_path / "~").exists()


@pytest.mark.parametrize("nvm", [None, b"", bytes(range(256)) * 16])
def test_blank_or_foreign_nvm_has_no_scores(exacto, tmp_path, nvm):
    if nvm is not None:
        (tmp_path / "nvm.bin").write_bytes(nvm)
    assert exacto("scores", "show", "--state", tmp_path).out.startswith("No scores yet.")


def test_a_newer_games_saves_are_not_replaced(exacto, state):
    newer = (MAGIC + bytes((FORMAT + 1, (FORMAT + 1) ^ 0xFF))).ljust(4096, b"\0")
    (state / "nvm.bin").write_bytes(newer)
    assert "newer Exacto" in exacto("scores", "restore", SAMPLE, "--state", state).err
    assert (state / "nvm.bin").read_bytes() == newer


def test_backup_loses_no_file(exacto, computer, state, tmp_path):
    result = exacto("scores", "backup", state / "nvm.bin", "--state", state)
    assert result.status == 1 and "is not a backup" in result.err

    (tmp_path / "mine.json").write_text(TEXT)
    assert exacto("scores", "backup", "--out", tmp_path / "mine.json", "--state", state).status == 0
    assert table(backup.read(tmp_path / "mine.json")) == [("OLD", 50, 1)]
    assert list(map(as_in_format_1, files_in(computer.backups).values())) == [json.loads(TEXT)]


def test_it_must_be_clear_whose_scores_are_meant(exacto, computer, tmp_path):
    assert "Open USB" in exacto("scores", "show").err
    assert "is not a folder" in exacto("scores", "show", "--state", tmp_path / "typo").err
    assert "not both" in exacto("scores", "show", "--state", tmp_path, "--port", "one").err
    computer.ports.update(one="1", two="2")
    assert "--port: one, two" in exacto("scores", "show").err


def test_a_damaged_section_is_named_and_the_rest_is_backed_up(exacto, tmp_path):
    nvm = bytearray(played_on(4096))
    saves_in(nvm).journal.save({2: b"\xff" * 28, 3: b"{oops"})
    (tmp_path / "nvm.bin").write_bytes(nvm)
    done = exacto("scores", "backup", "--state", tmp_path)
    assert (done.status, json.loads(done.out)["scores"][0]["initials"]) == (0, "OLD")
    assert "the saved play counts" in done.err and "the saved settings" in done.err
