"""The tools read a text file the same however an editor saved it."""

import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from exacto_tools.disk.text import decode
from exacto_tools.terminal.errors import UserError

FORMS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "cp1252"),
]


@pytest.mark.parametrize(("bom", "encoding"), FORMS)
@pytest.mark.parametrize(
    "words",
    [
        "pico-lcd13\r\n",
        'EXACTO_NAME = "Café Würfel"',
        'EXACTO_NAME = "L\u2019Échiquier"\r\nWIFI_PASSWORD = "!@#$%^&*()_+{}|:<>?~"\r\n',
        '# coding: koi8-r\nEXACTO_NAME = "Café"\n',
        '<?xml encoding="koi8-r"?> Café',
    ],
)
def test_reads_and_writes_back_the_same(words, bom, encoding):
    data = bom + words.encode(encoding)
    text = decode(data, "a.txt")
    assert (text.words, text.saved(text.words)) == (words, data)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example('# prix : 5€\nEXACTO_NAME = "Café Würfel"\n')
@example("# é\n")
@example("")
def test_valid_utf8_is_always_utf8(words):
    assert decode(words.encode(), "a.txt") == (words, b"", "utf-8")


def test_an_empty_file_causes_no_warning(caplog):
    assert decode(codecs.BOM_UTF8, "a.txt").words == "" and not caplog.records


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\0\0", "pin = 1".encode("utf-16-le")])
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(UserError, match=r"a\.txt is not readable text.*Save it again as UTF-8"):
        decode(data, "a.txt")
