"""`exacto card`, in Chromium."""

import io
from base64 import b64decode
from unicodedata import normalize

import pytest
from descriptions import ST7735R, changed
from pages.looking import sheets, spilling
from PIL import Image
from playing import start
from slow import sampled

from exacto_tools.pages.look import PHOTO_ZOOM
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player


@pytest.fixture
def card(exacto, browse, tmp_path):
    def make(device, *options):
        result = exacto("card", "--device", device, *options, "--out", tmp_path / "card.html")
        assert (result.status, result.err) == (0, "")
        return browse(tmp_path / "card.html")

    return make


# Square screens leave the least room for words, and a device with no pad has the most buttons.
@pytest.mark.parametrize(
    ("device", "language", "buttons", "open_usb"),
    sampled(
        [
            ("pybadge", "en", ["", "A", "B"], "Open USB"),
            ("clue", "de", ["A halten", "A", "B", "B halten"], "USB öffnen"),
            ("pyportal", "fr", ["▸", "←", "II"], "Ouvrir l'USB"),
            ("picosystem", "es", ["", "A", "B"], "Abrir USB"),
            ("pico-lcd13", "fr", ["", "A", "B"], "Ouvrir l'USB"),
            ("pico-display2", "it", ["A", "X", "Y", "B"], "Apri USB"),
            ("feather-reverse-tft", "nl", ["D0", "D2", "D1", "D1 vasthouden"], "USB openen"),
        ],
        always=2,
    ),
)
def test_two_sheets_with_the_devices_own_buttons_and_words(
    card, device, language, buttons, open_usb
):
    tab = card(device, "--language", language, "--name", "Café Würfel à l'Été!")
    assert [one.strip() for one in tab.locator("#guests dt").all_text_contents()] == buttons
    assert open_usb in tab.locator("#staff b").all_text_contents()
    assert spilling(tab, "article, header, .controls") == []
    for paper in ("A4", "Letter"):
        # A PDF has ligatures, as in "öffnen".
        guests, staff = (" ".join(normalize("NFKC", one).split()) for one in sheets(tab, paper))
        assert open_usb in staff and open_usb not in guests and "exacto " not in staff
    tab.set_viewport_size({"width": 360, "height": 740})
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_its_pictures_are_the_firmwares_and_no_pin_is_typed_in_them(card):
    tab = card("pybadge", "--language", "de")
    addresses = tab.locator(".glass img").evaluate_all("all => all.map(one => one.src)")
    assert len(set(addresses)) == 9
    simulator = start("pybadge", drawing=Drawing.LIVE, language="de", kiosk=1, pin="4821")
    Player(simulator).open("operator")
    png = b64decode(tab.get_attribute("#pin", "src").partition(",")[2])
    assert Image.open(io.BytesIO(png)).reduce(PHOTO_ZOOM).tobytes() == simulator.picture().tobytes()


def test_a_described_devices_button_with_no_label_gets_its_sign(card, tmp_path):
    mine = changed(ST7735R, tmp_path, (', label = "A"', ""))
    labels = card(mine).locator("#guests dt").all_text_contents()
    assert labels == ["hold ▸", "▸", "B", "hold B"]


@pytest.mark.parametrize(
    ("device", "has_sound"), sampled([("pico-display", False), ("pybadge", True)])
)
def test_staff_are_sent_to_the_volume_only_where_the_menu_has_it(card, device, has_sound):
    rows = card(device).locator("#staff b").all_text_contents()
    assert "Brightness" in rows and ("Volume" in rows) == has_sound


@pytest.mark.parametrize(
    ("device", "is_a_kiosk"), sampled([("pico-touch28", True), ("cyd", False)])
)
def test_a_touch_devices_card_speaks_of_no_button(card, device, is_a_kiosk):
    words = card(device).locator("body").inner_text().lower()
    assert ("open usb" in words) == ("demonstration" in words) == is_a_kiosk
    assert "tap one circle" in words and "hold a finger" in words
    assert "button" not in words and "press" not in words


def test_it_replaces_only_an_earlier_card(exacto, tmp_path):
    (tmp_path / "menu.html").write_text("<!doctype html>Our menu")
    result = exacto("card", "--device", "clue", "--out", tmp_path / "menu.html")
    assert result.status == 1 and "is not an Exacto card" in result.err
    assert (tmp_path / "menu.html").read_text().endswith("Our menu")
