import json
import os
import re

import pytest
from deck_samples import SAMPLE, SAMPLE_2
from PIL import Image

from exacto.draw import colours
from exacto.match import Match
from exacto.rules.deck import DeckFile
from exacto.rules.setup import PERSON
from exacto_tools.cli import main
from exacto_tools.decks import build
from exacto_tools.decks.contents import load
from exacto_tools.decks.layout import board_for
from exacto_tools.decks.sheet import CAPTION, GAP
from exacto_tools.decks.workers import parallel_map
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.terminal.errors import UserError

GOOD = SAMPLE.read_bytes()


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.deck").write_bytes(GOOD)

    def command(line):
        return main(["deck", *line.split()]), *capsys.readouterr()

    return command


def unsound():
    contents = load(SAMPLE)
    contents.decks["easy"][0][0].holes[:] = [(6, 6), (70, 93)]
    return contents


def test_check_passes_a_sound_file(run):
    status, out, _ = run("check old.deck --screen 160x128")
    assert status == 0
    assert "All 630 pairings" in out
    assert re.search(r"\neasy +[\d.]+% +\d+ px in \d+ of 14 +\d+ in [\d.]+%\n", out)


def test_check_lists_the_first_faults_of_an_unsound_file(run, tmp_path):
    (tmp_path / "bad.deck").write_bytes(unsound().to_bytes())
    status, out, err = run("check bad.deck")
    assert (status, out) == (1, "")
    assert "easy deck 1, front 2 (as stored) with back 1" in err
    assert "and 4 more" in err


def test_export_prints_every_board(run):
    data = json.loads(run("export old.deck")[1])
    assert (data["screen"], data["board"], data["radius"]) == ([160, 128], [77, 100], 6)
    assert [deck["level"] for deck in data["decks"]] == ["easy", "normal", "hard"]
    boards = [board["circles"] + board["holes"] for board in data["decks"][2]["boards"]]
    assert bytes(n for board in boards for centre in board for n in centre) == GOOD[-304:-4]


@pytest.mark.parametrize(("option", "boards"), [("", 3 * 14), ("--deck 1", 3 * 15)])
def test_sheet_draws_every_circle(run, option, boards):
    assert run(f"sheet old.deck --out sheet.png {option}")[0] == 0
    with Image.open("sheet.png") as sheet:
        areas = {colour: count for count, colour in sheet.getcolors(1000)}
    for colour in colours.CIRCLES[:-1]:  # the captions are white too
        assert areas[tuple(colour.to_bytes(3, "big"))] == pytest.approx(boards * 130, rel=0.03)


def test_sheet_draws_the_match_that_its_seed_deals(run, tmp_path):
    (tmp_path / "new.deck").write_bytes((BOARDS_DATA / "160x128.deck").read_bytes())
    assert run("sheet new.deck --out sheet.png --seed 7")[0] == 0
    match = Match(DeckFile("new.deck"), 7, [PERSON, PERSON], level=0)
    with Image.open("sheet.png") as sheet:
        for left in range(GAP, sheet.width, 77 + GAP):
            drawn = [sheet.getpixel((left + x, CAPTION + y)) for x, y in match.deal.circles]
            assert drawn == [tuple(colour.to_bytes(3, "big")) for colour in colours.CIRCLES]
            match.guess(*match.deal.answer())
    assert match.over


def test_sheet_draws_an_unsound_file(run, tmp_path):
    (tmp_path / "bad.deck").write_bytes(unsound().to_bytes())
    assert run("sheet bad.deck --out sheet.png")[0] == 0


@pytest.mark.parametrize("line", ["check x.deck", "export x.deck", "sheet x.deck --out x.png"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "missing"),
        (b"", "is empty"),
        (GOOD[:500], "cut short"),
        (GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "damaged"),
        (b"EXDK\4" + bytes(20_000), "newer than this game. Update"),
        (GOOD * 20, "too big: 18580 bytes, where the limit is 16384"),
        (SAMPLE_2.read_bytes() * 20, "too big"),
        (b"hello" * 9000, "not a deck file"),
    ],
    ids=["missing", "empty", "cut", "corrupt", "newer", "oversize", "oversize 2", "foreign"],
)
def test_a_bad_file_gets_its_cause_and_cure(run, tmp_path, line, data, cause):
    if data is not None:
        (tmp_path / "x.deck").write_bytes(data)
    status, out, err = run(line)
    assert (status, out) == (1, "")
    assert cause in err
    assert "exacto deck build" in err


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("check old.deck --screen 240x240", "not 240x240. Make one with"),
        ("check .", "not a file"),
        ("build --screen big --out x.deck", "as in 240x240"),
        ("build --screen 159x128 --out x.deck", "from 160x128 to 480x320"),
        ("build --screen 480x321 --out x.deck", "from 160x128 to 480x320"),
        ("build --screen 240x240 --out x.deck --decks 0", "1 to 17 decks"),
        ("build --screen 240x240 --out x.deck --decks 18", "1 to 17 decks"),
        ("build --screen 240x240 --out x.deck --jobs 0", "--jobs 1 or more"),
        ("build --screen 240x240 --out none/x.deck", "does not exist"),
        ("build --screen 240x240 --out .", "not a file"),
        ("sheet old.deck --out x.png --deck 2", "from 1 to 1"),
        ("sheet old.deck --out old.deck", ".png name"),
    ],
)
def test_a_bad_request_is_refused(run, line, expected):
    status, _, err = run(line)
    assert status == 1
    assert expected in err
    assert os.listdir() == ["old.deck"]


def test_build_writes_what_the_solver_gives(run, tmp_path, monkeypatch):
    requests = []
    monkeypatch.setattr(build, "build", lambda *request: requests.append(request) or load(SAMPLE))
    assert run("build --screen 160X128 --seed 9 --jobs 3 --out new.deck")[0] == 0
    assert requests == [((160, 128), board_for((160, 128)), 9, 16, 3)]
    assert (tmp_path / "new.deck").read_bytes() == GOOD


@pytest.mark.parametrize("mishap", ["interrupted", "unsound", "disk full"])
def test_a_failed_build_leaves_the_old_file_alone(run, tmp_path, monkeypatch, mishap):
    def solve(*request):
        if mishap == "interrupted":
            raise KeyboardInterrupt
        return unsound() if mishap == "unsound" else load(SAMPLE)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(build, "build", solve)
    if mishap == "disk full":
        monkeypatch.setattr(os, "fsync", full)
    (tmp_path / "old.deck").write_bytes(b"EXDK precious")
    assert run("build --screen 160x128 --out old.deck")[0] != 0
    assert os.listdir() == ["old.deck"]
    assert (tmp_path / "old.deck").read_bytes() == b"EXDK precious"


def test_a_worker_that_dies_ends_the_work_and_only_deck_build_speaks_of_jobs(run, monkeypatch):
    with pytest.raises(UserError, match="lack of memory") as raised, parallel_map(2) as run_all:
        list(run_all(os._exit, [1]))
    assert "--jobs" not in str(raised.value)

    def stop(*_):
        raise raised.value

    monkeypatch.setattr(build, "build", stop)
    status, _, err = run("build --screen 160x128 --out new.deck")
    assert status == 1 and "lack of memory" in err and "--jobs 1" in err
