"""The file that holds the pictures, and the one that holds the words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exacto import pack
from exacto_tools.payload.pack import build

KIND = b"TEST\x01"


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "test.bin"

    def write_and_open(items, kind=KIND):
        path.write_bytes(build(kind, items, "things"))
        return pack.Pack(str(path), KIND)

    return write_and_open


@given(st.dictionaries(st.text(st.characters(codec="utf-8"), min_size=1), st.binary()))
def test_every_record_comes_back_and_no_other(opened, items):
    file = opened(items)
    assert {name: file.read(name) for name in items} == items
    assert file.read("") == b""


def test_another_version_is_refused(opened):
    with pytest.raises(ValueError, match=r"test\.bin is damaged"):
        opened({}, b"TEST\x02")


def test_a_file_that_is_cut_short_anywhere_is_refused(tmp_path):
    whole, path = build(KIND, {"one": b"1", "two": b"22"}, "things"), tmp_path / "test.bin"
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match="is damaged"):
            pack.Pack(str(path), KIND)
