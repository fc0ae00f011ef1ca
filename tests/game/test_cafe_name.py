"""A café's name, from settings.toml to the title."""

import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from looking import shown
from playing import SIZES, start

from exacto.draw.letters import FIRST_CODE, spelt
from exacto.draw.metrics import Metrics
from exacto.storage.settings_file.likeness import legible
from exacto_tools.devices import catalogue
from exacto_tools.payload.art import font
from exacto_tools.payload.words import likenesses

NAME = "Café Würfel Œuf ¿ñÇ"
TABLE = likenesses.table()


def title_with(settings):
    simulator = start()
    (simulator.drive / "settings.toml").write_bytes(settings)
    simulator.power_on()
    assert simulator.screen_name == "menus.title", shown(simulator)
    return shown(simulator)


def line(name):
    return f'EXACTO_NAME = "{name}"\r\n'


@pytest.mark.parametrize(
    "settings",
    [
        *(line(NAME).encode(codec) for codec in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        line(unicodedata.normalize("NFD", NAME)).encode(),
        line(unicodedata.normalize("NFD", NAME)).encode("utf-16-be"),
        line("".join(f"\\u{ord(letter):04x}" for letter in NAME)).encode(),
        f"EXACTO_NAME = {NAME}".encode(),
        f"EXACTO_NAME = \u201e{NAME}\u201c".encode(),
    ],
    ids=range(9),
)
def test_it_keeps_its_accents_however_it_was_stored(settings):
    assert NAME in title_with(settings)


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("Łódź Škoda", "Lódz Skoda"),
        ("Smørrebrød på", "Smorrebrod pa"),
        ("Phở Việt", "Pho Viêt"),
        ("Кафе", "Kafe"),
        ("Dice \U0001f3b2", "Dice"),
        ("Go 囲碁", "Go ??"),
    ],
)
def test_what_the_font_lacks_is_no_error(written, drawn):
    assert drawn in title_with(line(written).encode())


@given(st.text(st.characters(codec="utf-8")))
def test_any_text_becomes_text_that_the_font_has(text):
    drawn = legible(text, TABLE)
    assert spelt(drawn)[0].count(b"?") == drawn.count("?")


def test_every_latin_letter_has_a_likeness_and_the_same_with_its_accents_apart():
    for letter in filter(str.isalpha, map(chr, (*range(0xC0, 0x180), *range(0x1EA0, 0x1EFA)))):
        drawn = legible(letter, TABLE)
        assert drawn.strip("'").isalpha(), letter
        assert legible(unicodedata.normalize("NFD", letter), TABLE) == drawn, letter


@pytest.mark.parametrize("device", SIZES)
def test_an_umlaut_is_two_dots_and_every_accent_looks_different(device):
    metrics = Metrics(*catalogue.device(device).screen)
    sheet = font.sheet(metrics).pixels
    cells = np.hsplit(sheet, sheet.shape[1] // metrics.cell)
    accents = {letter: cells[spelt(letter)[1][0][1] - FIRST_CODE] for letter in "éèêëñç"}
    assert len({cell.tobytes() for cell in accents.values()}) == len(accents)
    inked = "".join("x" if column.any() else " " for column in accents["ë"].T)
    assert len(inked.split()) == 2
