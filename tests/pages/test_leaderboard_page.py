"""The leaderboard in Chromium, with full lists and the longest names."""

import pytest
from pages.looking import font_pixels, sheets, spilling
from scores.cafe import play_in
from slow import sampled

from exacto_tools.pages.rendering import MOST_NAME_LETTERS
from exacto_tools.payload import words

NAMES = {"Café Würfel à l'Été!": "fr", "W" * MOST_NAME_LETTERS: "es", "Кафе «Кубик»": "de"}
WALLS = [(1920, 1080), (3840, 2160), (1280, 720), (1024, 768), (1080, 1920)]
WIDE = [f"WW{letter}" for letter in "WMQONHGDCA"]
PHONES = [(320, 568), (390, 844), (844, 390)]


@pytest.fixture
def board(exacto, tmp_path):
    def make(*options, initials=WIDE):
        runs = [(letters, 5230 // rank) for rank, letters in enumerate(initials, 1)]
        state = play_in(tmp_path / "state", *runs)
        exacto("scores", "collect", "--state", state)
        assert exacto("scores", "board", *options, "--out", tmp_path / "board.html").status == 0
        return tmp_path / "board.html"

    return make


@pytest.mark.parametrize(("name", "language"), sampled(NAMES.items()), ids=NAMES.values())
def test_it_fits_a_wall_a_phone_and_one_sheet(board, browse, name, language):
    tab = browse(board("--name", name, "--language", language))
    for width, height in WALLS:
        tab.set_viewport_size({"width": width, "height": height})
        assert spilling(tab, "html, header, section, footer") == [], (width, height)
        assert font_pixels(tab, ".initials") >= min(width, height) / 25
    for width, height in PHONES:
        tab.set_viewport_size({"width": width, "height": height})
        assert tab.evaluate("document.documentElement.scrollWidth") == width
        assert spilling(tab, "header, section, footer") == [], (width, height)
        assert font_pixels(tab, ".initials") >= 20
    for paper in ("A4", "Letter"):
        for landscape in (False, True):
            [text] = sheets(tab, paper, landscape)
            assert text.count("5230") == text.count("523") - 2 == 2


def test_names_and_initials_stay_text(board, browse):
    name = "</title><img src=x>{{ 7 * 7 }} &amp; %s"
    tab = browse(board("--name", name, initials=["<i>", "<b>"]))
    assert tab.inner_text("h1") == name and tab.title().endswith(name)
    assert tab.locator(".initials").all_inner_texts() == ["<i>", "<b>"] * 2


def test_a_translation_stays_text_and_goes_on_no_device(board, browse, own_languages):
    own_languages(pt=b"")
    without = words.build()
    own_languages(pt=b'msgctxt "page"\nmsgid "This week"\nmsgstr "<Esta> & semana"\n')
    tab = browse(board("--language", "pt"))
    assert tab.locator("h2").all_inner_texts() == ["<Esta> & semana", "All time"]
    assert words.build() == without
