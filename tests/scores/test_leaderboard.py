"""What `exacto scores board` lists, and `strike`. tests/pages has how it looks."""

import os
import shutil
from pathlib import Path

import pytest
from places import SAMPLES
from scores.cafe import lists_on, play_in, saves_at

from exacto.storage.top_ten import sign_score
from exacto_tools.scores import archive

pytestmark = pytest.mark.usefixtures("calendar")
BACKUP = SAMPLES / "scores-backup-1.json"
IN_THE_BACKUP = [("ANN", 1240), ("-JO", 860), ("---", 860)]
DAY = 24 * 60 * 60


@pytest.fixture
def page(tmp_path):
    return tmp_path / "board.html"


@pytest.fixture
def board(exacto, page):
    def make(*options):
        result = exacto("scores", "board", *options, "--out", page)
        assert (result.status, result.err) == (0, "")
        return lists_on(page)

    return make


@pytest.fixture
def collect(exacto, tmp_path):
    def after_playing(device, *scores, reset=False):
        state = play_in(tmp_path / device, *scores)
        result = exacto("scores", "collect", "--state", state, *["--reset"] * reset)
        assert result.status == 0
        return result

    return after_playing


def test_the_ten_best_of_all_devices_with_the_earlier_of_equals_ahead(collect, board):
    collect("one", *[(f"{points:03}", points) for points in range(10, 110, 10)])
    collect("two", ("TOP", 500), ("TWO", 90))
    best = [("TOP", 500), ("100", 100), ("090", 90), ("TWO", 90)]
    best += [(f"{points:03}", points) for points in range(80, 20, -10)]
    assert board() == [best, best]


def test_each_set_of_initials_has_one_row_but_unsigned_runs_are_not_one_person(collect, board):
    collect("one", *[("REG", points) for points in range(500, 600, 10)], ("---", 40), ("KID", 10))
    collect("two", ("reg", 900), ("---", 30))
    best = [("reg", 900), ("---", 40), ("---", 30), ("KID", 10)]
    assert board() == [best, best]


def test_this_week_is_the_last_seven_days(collect, board, calendar):
    collect("one", ("OLD", 900))
    calendar.day = 6
    collect("one", ("NEW", 50))
    assert board()[0] == [("OLD", 900), ("NEW", 50)]
    calendar.day = 7
    assert board() == [[("NEW", 50)], [("OLD", 900), ("NEW", 50)]]


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_of_a_days_visits_never_matters(collect, board, calendar, order):
    collect("old", ("OLD", 10), reset=True)
    calendar.day = 7
    for device, *scores in [("new", ("NEW", 900), ("TIE", 5)), ("old", ("EIT", 5))][::order]:
        collect(device, *scores, reset=True)
    assert board()[0] == [("NEW", 900), ("EIT", 5), ("TIE", 5)]


def test_a_week_keeps_its_scores_when_a_device_comes_again_and_shows_its_dates(
    collect, board, page
):
    collect("one", ("ONE", 300), reset=True)
    collect("one", ("TWO", 10), reset=True)
    assert board()[0] == [("ONE", 300), ("TWO", 10)]
    heading = page.read_text(encoding="utf-8").split("<section")[1].split("<ol")[0]
    assert "Feb 24, 2026" in heading and "Mar 2, 2026" in heading


def test_two_runs_that_look_alike_both_count(exacto, collect, board, tmp_path):
    backups = [tmp_path / f"{name}.json" for name in ("one", "two")]
    for path in backups:
        exacto("scores", "backup", path, "--state", play_in(tmp_path / path.stem, ("---", 300)))
    assert board(*backups, *backups)[1] == [("---", 300)] * 2
    collect("one")
    saves = saves_at(tmp_path / "one")
    saves.remove_scores([0])  # as Reset scores does
    saves.commit()
    collect("one", ("---", 300))
    assert board()[1] == [("---", 300)] * 2


def test_a_run_that_is_signed_after_its_collection_gets_its_initials(collect, board, tmp_path):
    collect("one", ("---", 300))
    saves = saves_at(tmp_path / "one")
    sign_score(saves, 0, "ANN")
    saves.commit()
    collect("one")
    assert board()[1] == [("ANN", 300)]


def test_it_has_the_name_and_language_of_most_devices_unless_told(collect, board, page, tmp_path):
    for device, name in (("one", "Odd"), ("two", "Würfel"), ("three", "Würfel")):
        (tmp_path / device).mkdir()
        lines = f'EXACTO_NAME = "{name}"\nEXACTO_LANGUAGE = "de"'
        (tmp_path / device / "settings.toml").write_text(lines, encoding="utf-8")
        collect(device)
    assert board() == [[], []]
    text = page.read_text(encoding="utf-8")
    assert all(words in text for words in (">Würfel</h1>", "Diese Woche", "2. März 2026"))
    board("--name", "Chez Jo", "--language", "FR")
    text = page.read_text(encoding="utf-8")
    assert all(words in text for words in (">Chez Jo</h1>", "Cette semaine", 'lang="fr"'))


def test_backups_of_the_released_format_count_each_entry_once(exacto, board, computer, tmp_path):
    old, new = Path(shutil.copy(BACKUP, tmp_path)), tmp_path / "new.json"
    exacto("scores", "restore", old, "--state", tmp_path / "state")
    exacto("scores", "backup", new, "--state", play_in(tmp_path / "state", ("NEW", 900)))
    for file, days_ago in ((old, 30), (new, 1)):
        os.utime(file, (archive.now().timestamp() - days_ago * DAY,) * 2)
    assert board(new, old, old) == [
        [("NEW", 900)],
        [IN_THE_BACKUP[0], ("NEW", 900), *IN_THE_BACKUP[1:]],
    ]
    assert not computer.archive.exists()


def test_a_strike_holds_for_later_collections_and_for_backups(exacto, collect, board, calendar):
    collect("one", *[("ANN", 300 + points) for points in range(9)], ("BOB", 1))
    assert "9 entries in the archive" in exacto("scores", "strike", "ann").out
    assert "still shows an entry that you struck" in collect("one").out
    assert "still shows" not in collect("one", reset=True).out
    calendar.day = 7
    collect("two", ("ANN", 999), ("CAT", 2))
    assert board() == [[("CAT", 2)], [("CAT", 2), ("BOB", 1)]]
    assert board(BACKUP)[1] == IN_THE_BACKUP[1:]


def test_one_entry_can_be_struck_and_brought_back(exacto, collect, board):
    collect("one", ("-A", 300), ("-A", 200))
    exacto("scores", "strike", "--", "-a", "300")
    assert board()[1] == [("-A", 200)]
    assert "-A with 300 points: 1 entry" in exacto("scores", "strike").out
    assert "is not struck" in exacto("scores", "strike", "--undo", "--", "-A").err
    exacto("scores", "strike", "--undo", "--", "-A", "300")
    assert board()[1] == [("-A", 300)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("strike RUDE", "1 to 3 letters"),
        ("strike ABC 1.240", "whole number"),
        ("strike --undo", "Say which"),
        ("report", "run `exacto scores collect`"),
        ("board --out new.html", "run `exacto scores collect`"),
        ("board good.json --out mine.html", "is not an Exacto leaderboard"),
        ("board good.json --out good.json", "Name it good.html"),
        ("board good.json --out new.pdf", "save it as a PDF"),
        ("board good.json mine.html --out new.html", "mine.html is not a usable backup"),
        ("board good.json --out new.html --language xx", "Choose one of"),
        (f"board good.json --out new.html --name {'x' * 61}", "60 letters"),
        ("collect --state . --archive good.json", "good.json is not a usable archive"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(exacto, tmp_path, monkeypatch, line, message):
    monkeypatch.chdir(tmp_path)
    shutil.copy(BACKUP, "good.json")
    Path("mine.html").write_text("<!doctype html>My café")
    before = {path: path.read_bytes() for path in Path().glob("[!.]*")}
    result = exacto("scores", *line.split())
    assert result.status == 1 and message in result.err
    assert {path: path.read_bytes() for path in Path().glob("[!.]*")} == before
