"""The tools read a text file the same however an editor saved it."""

import pytest

from exacto_tools.disk.text import decode
from exacto_tools.terminal.errors import UserError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "words",
    [
        "pico-lcd13\r\n",
        'EXACTO_NAME = "Café Würfel"',
        'EXACTO_NAME = "L\u2019Échiquier"\r\nWIFI_PASSWORD = "!@#$%^&*()_+{}|:<>?~"\r\n',
        '# coding: koi8-r\nEXACTO_NAME = "Café"\n',
    ],
)
def test_reads_and_writes_back_the_same(words, encoding):
    data = words.encode(encoding)
    text = decode(data, "a.txt")
    assert (text.words, text.words.encode(text.codec)) == (words, data)


def test_what_is_not_text_is_refused_by_name():
    with pytest.raises(UserError, match=r"a\.txt is not readable text"):
        decode(b"\x81\x8d\x8f", "a.txt")
