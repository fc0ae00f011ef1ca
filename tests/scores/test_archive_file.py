"""The archive as a stored format."""

import json

import pytest
from places import SAMPLES
from scores.cafe import lists_on

from exacto_tools.scores import archive_file
from exacto_tools.terminal.errors import UserError

SAMPLE = SAMPLES / "archive-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


def test_format_1_opens_whole(exacto, tmp_path, calendar):
    archive_file.write(tmp_path / "copy.json", archive_file.read(SAMPLE))
    migrated = json.loads((tmp_path / "copy.json").read_bytes())
    assert migrated.pop("before_ids") and migrated == json.loads(TEXT) | {"format": 2}
    calendar.day = 7
    exacto("scores", "board", "--archive", SAMPLE, "--out", tmp_path / "board.html")
    assert lists_on(tmp_path / "board.html") == [[("JO", 90)], [("ANN", 300), ("JO", 90)]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_it_reads_the_same_after_an_editor_saved_it(tmp_path, encoding):
    edited = TEXT.replace("\n", "\r\n").replace(": 300", ': "300"').replace(": 90", ": 90.0")
    (tmp_path / "saved.json").write_bytes(edited.encode(encoding))
    assert archive_file.read(tmp_path / "saved.json") == archive_file.read(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_no_other_encoding_is_guessed(tmp_path, encoding):
    (tmp_path / "saved.json").write_bytes(TEXT.replace("ANN", "ÄNN").encode(encoding))
    with pytest.raises(UserError, match="save it again as UTF-8"):
        archive_file.read(tmp_path / "saved.json")


BAD = {
    TEXT[:300]: "truncated",
    "": "it is empty",
    "[]": "Expected `object`",
    '{"a": ' + "[" * 50_000: "not a usable archive",
    TEXT.replace('"format": 1', '"format": 3, "more": 1'): "newer Exacto",
    TEXT.replace('"points": 90', '"points": 0'): r">= 1 - at `\$.devices",
    TEXT.replace('"JO"', '"JOAN"'): "initials",
    TEXT.replace('"struck"', '"mine": 1, "struck"'): "unknown field `mine`",
    TEXT.replace('"device": "', '"device": "x', 1): 'missing from "devices"',
}


@pytest.mark.parametrize("text", BAD, ids=range(len(BAD)))
def test_a_bad_one_is_refused_with_the_cause(tmp_path, text):
    (tmp_path / "bad.json").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=BAD[text]):
        archive_file.read(tmp_path / "bad.json")


def test_one_that_could_not_be_read_again_is_not_written(tmp_path, monkeypatch):
    kept = archive_file.read(SAMPLE)
    monkeypatch.setattr(archive_file, "MAX_BYTES", len(TEXT) // 2)
    with pytest.raises(UserError, match="Rename it to keep it"):
        archive_file.write(tmp_path / "big.json", kept)
    assert not (tmp_path / "big.json").exists()
