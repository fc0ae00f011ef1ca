import re
import sys
from binascii import crc32

import pytest
from places import ROOT, SAMPLES

from exacto.storage.setting_table import SETTINGS
from exacto.storage.settings_file import parse, wanted
from exacto.storage.settings_file.likeness import legible
from exacto_tools.dev.bench.settings import AWKWARD, awkward_file
from exacto_tools.payload.words import codes, likenesses

CLEAN = (SAMPLES / "settings.toml").read_text(encoding="utf-8")
MEANING = {"name": "Café Dice", "kiosk": 1, "pin": "0420", "volume": 40, "level": 2}

AS_SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big": CLEAN.encode("utf-16-be"),
    "windows": CLEAN.encode("cp1252"),
    "combining accent": CLEAN.replace("é", "e\u0301").encode(),
    "escaped accent": CLEAN.replace("é", "\\u00e9").encode(),
    "curly quotes": CLEAN.replace('= "', "= \u201c").replace('"', "\u201d").encode(),
    "single quotes": CLEAN.replace('"', "'").encode(),
    "no quotes": CLEAN.replace('"', "").encode(),
    "lower keys": CLEAN.replace("EXACTO_VOLUME", "exacto_Volume").replace("hard", "HARD").encode(),
    "full-width": CLEAN.replace("40", "\uff14\uff10").encode(),
    "section": b"[exacto]\n" + CLEAN.encode(),
    "comments": CLEAN.replace("\n", "  # why\n").encode(),
    "thin spaces": CLEAN.replace(" = ", "\u2009=\u00a0").encode(),
    "tabs": CLEAN.replace(" = ", "\t=").replace("\n", "\n  ").encode(),
}


def as_shown(data):
    values, problems = parse(data)
    if "name" in values:
        values["name"] = legible(values["name"], likenesses.table()).strip()
    return values, problems


@pytest.mark.parametrize("form", AS_SAVED)
def test_reads_the_same_however_it_was_saved(form):
    assert as_shown(AS_SAVED[form]) == (MEANING, [])


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        ("kiosk", ["true", "True", "1", '"1"', '"yes"', "YES", "on"], 1),
        ("kiosk", ["false", "0", '"no"', "Off"], 0),
        ("volume", ["80", '"80"', "080", "80.0", "80%", '" 80 "', "+80"], 80),
        ("dim_after", ["never", "0", "0s"], 0),
        ("name", ['"Jo\'s #1"', "'Jo's #1'", '"Jo\u2019s #1" # ours'], "Jo's #1"),
        ("name", ['"""Dice"""', "'''Dice'''", '"""\nDice\n"""', '"Dice', "Dice"], "Dice"),
        ("name", ['"The "Dice" Bar"', '"The \u201cDice\u201d Bar"'], 'The "Dice" Bar'),
        ("name", ['"AC\\DC"', '"AC\\\\DC"', "'AC\\DC'"], "AC\\DC"),
        ("name", ['"Straße Łódź 👩\u200d🎨"'], "Straße Lódz"),
    ],
)
def test_spellings(name, spellings, value):
    for spelling in spellings:
        assert as_shown(f"EXACTO_{name} = {spelling}".encode()) == ({name: value}, []), spelling


PIN = "EXACTO_PIN must be 4 digits, in one pair of quotes"
NAME = "EXACTO_NAME must be up to 20 letters, in one pair of quotes"
KIOSK = "Start the line with EXACTO_KIOSK ="
ALONE = "Write each setting on its own line, as EXACTO_KEY = value"


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("EXACTO_VOLUME = 101", "EXACTO_VOLUME must be 0 to 100"),
        ("EXACTO_VOLUME = 1.5", "EXACTO_VOLUME must be 0 to 100"),
        ("EXACTO_VOLUME =", "EXACTO_VOLUME must be 0 to 100"),
        ("EXACTO_PLAYERS = -2", "EXACTO_PLAYERS must be 2 to 6"),
        ("EXACTO_LEVEL = 1", "EXACTO_LEVEL must be easy, normal or hard"),
        ("EXACTO_KIOSK = maybe", "EXACTO_KIOSK must be off or on"),
        ("EXACTO_PIN = 123", PIN),
        ("EXACTO_NAME = " + "x" * 21, NAME),
        ("EXACTO_VOLUM = 5", "EXACTO_VOLUM is not a setting"),
        ("EXACTO_KIOSK", "EXACTO_KIOSK needs an ="),
        ('EXACTO_NAME: "Café N°1"', "EXACTO_NAME needs an ="),
        ('EXACTO_ИМЯ = "Dice"', "EXACTO_ is not a setting"),
        ('EXACTO_NAME = "Dice",', NAME),
        ("EXACTO_NAME = Dice;", NAME),
        ('EXACTO_NAME = "Dice" "Bar"', NAME),
        ("EXACTO_NAME = \"Dice'", NAME),
        ('EXACTO_NAME = Dice"', NAME),
        ('EXACTO_NAME == "Dice"', NAME),
        ('EXACTO_NAME = ["Dice"]', NAME),
        ('EXACTO_NAME = """Dice', NAME),
        ('EXACTO_NAME = "A" PIN = "4821"', NAME),
        ("EXACTO_SLEEP_AFTER = 3.000", "EXACTO_SLEEP_AFTER must be 0 to 3600"),
        ("EXACTO_SLEEP_AFTER = 3,000", "EXACTO_SLEEP_AFTER must be 0 to 3600"),
        ("export EXACTO_KIOSK=1", KIOSK),
        ("EXACTO KIOSK = 1", KIOSK),
        ("EXACTOKIOSK = 1", KIOSK),
        ("exacto.kiosk = 1", KIOSK),
        ("EXAKTO_KIOSK = 1", KIOSK),
        ("\u0415XACTO_KIOSK = 1", KIOSK),
        ("kiosk = 1", KIOSK),
        ("EXACTO KIOSK 1", ALONE),
        ("- EXACTO_KIOSK: 1", ALONE),
        ('WIFI = "x" EXACTO_KIOSK = 1', ALONE),
    ],
)
def test_a_bad_line_is_named_and_spoils_no_other(line, problem):
    assert parse(f"{line}\nEXACTO_SEED = 3".encode()) == ({"seed": 3}, [problem + " (line 1)"])


def test_a_key_that_is_set_twice_is_named_and_the_later_line_counts():
    assert parse(b"EXACTO_KIOSK = 0\nEXACTO_KIOSK = 1\nEXACTO_KIOSK = on") == (
        {"kiosk": 1},
        ["EXACTO_KIOSK is set twice: delete one (line 2)"],
    )


def test_a_line_keeps_the_mark_that_release_1_0_gave_it():
    """A change in the menu is tied to this checksum, and would be lost with it."""
    crcs = {}
    parse("\ufeff  EXACTO_NAME = \u201cCafé\u201d # N°1 \r\n".encode(), crcs)
    assert crcs == {"name": crc32(b'EXACTO_NAME = "Cafe" # N\x7f1') & 0xFFFFFF}


def test_an_oversize_file_is_refused():
    assert parse(b"#" * 8193) == ({}, ["settings.toml is over 8 KB: shorten it"])


def test_the_docs_list_each_setting_as_declared():
    page = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    rows = [row.split(" | ")[:4] for row in page.splitlines() if row.startswith("| `EXACTO_")]
    assert rows == [
        [
            f"| `EXACTO_{one.name.upper()}`",
            one.label or "none",
            re.sub(r"^\w+ must be |, in one pair of quotes", "", wanted(one.name, codes())),
            one.words(one.default) if isinstance(one.default, int) else one.default or "none",
        ]
        for one in SETTINGS
    ]


def steps_to_read(data):
    """Lines of Python run, which unlike time are the same on every computer."""
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1
        return count

    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        parse(data)
    finally:
        sys.settrace(tracer)
    return steps


@pytest.mark.parametrize("name", AWKWARD)
def test_reading_takes_steps_in_proportion_to_the_files_length(name):
    half, whole = (steps_to_read(awkward_file(name, size)) for size in (4096, 8192))
    assert whole < 2.1 * half and whole < 50 * 8192
