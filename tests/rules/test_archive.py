"""The file that holds the pictures, and the one that holds the words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exacto import archive
from exacto_tools.payload.archive import pack

KIND = b"TEST\x01"


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    path = tmp_path_factory.mktemp("archive") / "test.bin"

    def write_and_open(records, kind=KIND):
        path.write_bytes(pack(kind, records, "things"))
        return archive.Archive(str(path), KIND)

    return write_and_open


@given(st.dictionaries(st.text(st.characters(codec="utf-8"), min_size=1), st.binary()))
def test_every_record_comes_back_and_no_other(opened, records):
    file = opened(records)
    assert {name: file.read(name) for name in records} == records
    assert file.read("") == b""


def test_another_version_is_refused(opened):
    with pytest.raises(ValueError, match=r"test\.bin is damaged"):
        opened({}, b"TEST\x02")


def test_a_file_that_is_cut_short_anywhere_is_refused(tmp_path):
    whole, path = pack(KIND, {"one": b"1", "two": b"22"}, "things"), tmp_path / "test.bin"
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match="is damaged"):
            archive.Archive(str(path), KIND)
