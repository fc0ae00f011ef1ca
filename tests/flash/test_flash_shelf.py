"""One set-up for a shelf: --pin, --name and --settings, judged by the firmware's own reading."""

import re
import subprocess
import sys

import pytest
import tomli
from flash.drives import badge_saves, make_drive, stamps
from flash.pty_device import PtyDevice
from hypothesis import given
from hypothesis import strategies as st
from places import ROOT
from tool_cache import need

from exacto import words
from exacto.storage import settings_file
from exacto_tools.devices.storage import stored_id
from exacto_tools.payload import settings
from exacto_tools.payload.settings_edit import with_line

WIFI = b'CIRCUITPY_WIFI_SSID = "Caf\xc3\xa9 #1"  # mine\n'
HOUSE = 'EXACTO_NAME = "Bœuf & Dé"\nEXACTO_LEVEL = "hard"\nEXACTO_VOLUME = 40\nEXACTO_KIOSK = 1\n'
AWKWARD = ['Jo\'s "Bar" #1', "AC\\DC \\n", "$(id) `id` $5, 9%", '"', "-x = 'y'", "007", "Café Œuf"]


@pytest.fixture
def shelf(computer, tmp_path):
    board_ids = {"AA11": "pybadge", "BB22": "pygamer", "CC33": "pybadge"}
    computer.mounts += [
        make_drive(tmp_path / uid, board_id, uid=uid) for uid, board_id in board_ids.items()
    ]
    return computer.mounts


def on(drive, nvm=None):
    words.open_words(str(drive))
    found, problems = settings_file.load(str(drive), badge_saves(nvm, uid=drive.name))
    assert problems == []
    return found


def row_of(drive, result):
    [row] = [line for line in result.out.splitlines() if line.startswith(f"{drive}  ")]
    return re.split(r"\s{2,}", row)[1:]


def test_a_shelf_gets_one_set_up_and_one_new_pin(exacto, shelf):
    (shelf[1] / "settings.toml").write_bytes(WIFI)
    result = exacto("flash", "--all", "--kiosk", "--name", "Café Dé", "--language", "fr")
    [pin] = re.findall(r"new staff PIN is (\d{4})", result.out)
    for drive in shelf:
        found = on(drive)
        wanted = {"pin": pin, "name": "Café Dé", "language": "fr", "kiosk": 1}
        assert {key: found[key] for key in wanted} == wanted
        assert row_of(drive, result)[1:] == ["?", "Café Dé", "fr", "on", pin, "installed"]
    assert (shelf[1] / "settings.toml").read_bytes().startswith(WIFI)


def test_the_table_has_the_id_that_the_device_will_show(exacto, shelf):
    with PtyDevice(shelf[0], uid="AA11") as badge:
        rows = [
            row_of(shelf[0], exacto("flash", "--drive", shelf[0], "--port", badge.port, "--kiosk"))
            for _ in range(2)
        ]
    assert rows[0][1] == rows[1][1] == stored_id(on(shelf[0], badge.nvm).saves)


def test_a_device_that_failed_has_a_row_and_later_joins_the_shelfs_pin(exacto, shelf):
    (shelf[0] / "settings.toml").write_bytes(b"#" * 9000)
    result = exacto("flash", "--all", "--kiosk")
    assert (result.status, row_of(shelf[0], result)) == (1, ["FAILED"])
    pin = on(shelf[1])["pin"]
    assert f"flash them with --pin {pin}" in result.out
    (shelf[0] / "settings.toml").unlink()
    assert "new staff PIN" not in exacto("flash", "--all", "--kiosk").out
    assert [on(drive)["pin"] for drive in shelf] == [pin] * 3


def test_pins_that_differ_stay_until_one_is_given(exacto, shelf):
    for drive, pin in zip(shelf, ("1111", "2222"), strict=False):
        (drive / "settings.toml").write_text(f'EXACTO_PIN = "{pin}"')
    assert "To give them all one, add --pin" in exacto("flash", "--all", "--kiosk").out
    assert [on(drive)["pin"] for drive in shelf[:2]] == ["1111", "2222"]
    assert row_of(shelf[0], exacto("flash", "--all"))[-2] == "kept"
    result = exacto("flash", "--all", "--pin", "0420")
    assert [(on(drive)["pin"], row_of(drive, result)[-2]) for drive in shelf] == [("0420",) * 2] * 3


def test_a_dry_run_shows_the_table_but_no_pin_that_it_will_not_use(exacto, shelf):
    before = stamps(shelf[0])
    result = exacto("flash", "--all", "--kiosk", "--name", "Dice", "--dry-run")
    assert row_of(shelf[0], result)[2:] == ["Dice", "en", "on", "new", "would change"]
    assert stamps(shelf[0]) == before


@pytest.mark.parametrize("with_port", [False, True])
def test_the_options_outrank_what_was_spelt_on_the_device(exacto, shelf, with_port):
    given = ("flash", "--drive", shelf[0], "--name", "Dice", "--pin", "0420")
    exacto(*given)
    with PtyDevice(shelf[0], uid="AA11") as badge:
        in_menu = on(shelf[0], badge.nvm)
        in_menu.change("name", "OTHER")
        in_menu.change("pin", "9999")
        in_menu.saves.commit()
        kept = exacto("flash", "--drive", shelf[0], "--kiosk", "--port", badge.port)
        assert row_of(shelf[0], kept)[2:6] == ["OTHER", "en", "on", "9999"]
        exacto(*given, *(["--port", badge.port] * with_port))
    found = on(shelf[0], badge.nvm)
    assert (found["name"], found["pin"]) == ("Dice", "0420")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", [*AWKWARD, "Łódź 🎲"])
def test_a_name_stays_text_in_any_file(name, encoding):
    data = with_line("# Café\r\n".encode(encoding), "name", name)
    assert tomli.loads(data.decode(encoding)) == {"EXACTO_NAME": name}
    assert settings.in_force(data, None)["name"] == name


@given(st.lists(st.text("\"'\\#= [é\u201c", max_size=8), min_size=2, max_size=3))
def test_a_name_replaces_the_whole_of_any_earlier_one(names):
    data = b"EXACTO_NAME = 'first'  # on the title\nOTHER = 1\n"
    for name in names:
        data = with_line(data, "name", name)
    assert tomli.loads(data.decode()) == {"EXACTO_NAME": names[-1], "OTHER": 1}
    assert data.endswith(b'"  # on the title  # flash %d\nOTHER = 1\n' % len(names))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('EXACTO_NAME = """\r\nOld #1"""\r\nA = 1', 'EXACTO_NAME = "New"  # flash 1\r\nA = 1'),
        ("EXACTO_NAME = \u201cOld #1\u201d\n", 'EXACTO_NAME = "New"  # flash 1\n'),
        (
            'A = """\nEXACTO_NAME = "quoted"\n[b]"""\n',
            'A = """\nEXACTO_NAME = "quoted"\n[b]"""\nEXACTO_NAME = "New"\n',
        ),
    ],
    ids=["over two lines", "curly quotes", "inside the owner's string"],
)
def test_only_the_names_own_lines_change(before, after):
    assert with_line(before.encode(), "name", "New") == after.encode()


def test_a_name_that_the_screen_cannot_spell_is_shown_as_it_will_be(exacto, shelf):
    assert "show it as: Lódz" in exacto("flash", "--all", "--dry-run", "--name", "Łódź").out


@pytest.mark.parametrize(
    "saved",
    [
        HOUSE.encode(),
        HOUSE.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        HOUSE.encode("utf-16"),
        HOUSE.encode("cp1252"),
        HOUSE.replace("EXACTO_LEVEL", "exacto_level").replace('"hard"', "Hard").encode(),
        HOUSE.encode() + b'EXACTO_PIN = ""\n',
        HOUSE.replace("é", "e\u0301").encode(),
    ],
    ids=["clean", "BOM, CRLF", "UTF-16", "Windows", "case, no quotes", "empty PIN", "accent apart"],
)
def test_a_settings_file_joins_the_drives_own_lines(exacto, shelf, tmp_path, saved):
    (tmp_path / "house.toml").write_bytes(saved)
    (shelf[0] / "settings.toml").write_bytes(WIFI + b"EXACTO_VOLUME = 80\nEXACTO_PLAYERS = 5\n")
    result = exacto("flash", "--drive", shelf[0], "--settings", tmp_path / "house.toml")
    found = on(shelf[0])
    keys = ("name", "level", "volume", "kiosk", "players")
    assert [found[key] for key in keys] == ["Bœuf & Dé", 2, 40, 1, 5]
    assert f"new staff PIN is {found['pin']}" in result.out
    assert row_of(shelf[0], result)[2] == "Bœuf & Dé"
    assert (shelf[0] / "settings.toml").read_bytes().startswith(WIFI)


def test_options_outrank_the_file_and_its_foreign_lines_are_left_out(exacto, shelf, tmp_path):
    (tmp_path / "house.toml").write_bytes(HOUSE.encode() + WIFI)
    given = ("--settings", tmp_path / "house.toml", "--name", "Dice", "--no-kiosk")
    assert "other lines are left out" in exacto("flash", "--drive", shelf[0], *given).out
    assert [on(shelf[0])[key] for key in ("name", "kiosk", "volume")] == ["Dice", 0, 40]
    assert b"WIFI" not in (shelf[0] / "settings.toml").read_bytes()


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        *[
            ("--pin", pin, "must be 4 digits")
            for pin in ("", "123", "12345", "12a4", "١٢٣٤", "-123")
        ],
        ("--name", "x" * 21, "room for 20 letters"),
        ("--name", 'a"\nEXACTO_PIN = "1', "line break"),
        ("--name", "Caf\udce9", "not text"),
        ("--settings", b"EXACTO_VOLUME = 500\nEXACTO_PIN = 1", "0 to 100 (line 1)"),
        ("--settings", b"EXACTO_COLOUR = 1", "EXACTO_COLOUR is not a setting"),
        ("--settings", b"", "has no settings"),
        ("--settings", b"#" * 9000, "over 8 KB"),
        ("--settings", "absent.toml", "Check the path"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_value_is_refused_before_any_drive_changes(
    exacto, shelf, tmp_path, option, value, message
):
    if isinstance(value, bytes):
        (tmp_path / "house.toml").write_bytes(value)
        value = tmp_path / "house.toml"
    before = [stamps(drive) for drive in shelf]
    result = exacto("flash", "--all", f"{option}={value}")
    assert (result.status, [stamps(drive) for drive in shelf]) == (1, before)
    assert message in result.err


@pytest.mark.parametrize("name", [*AWKWARD, "$(shell touch ran)", "$(error x"])
def test_make_hands_on_its_values_as_typed(tmp_path, name):
    need("make")
    (tmp_path / "echo.py").write_text("import sys\nprint(ascii(sys.argv[1:]))")
    given = [f"NAME={name}", "PIN=0420", f"SETTINGS=my {name}.toml", "LANGUAGE=de"]
    command = ["make", "-sf", ROOT / "Makefile", "-o", ".venv/game", "flash", *given]
    done = subprocess.run(
        [*command, f"EXACTO='{sys.executable}' echo.py"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    options = [f"--name={name}", "--pin=0420", f"--settings=my {name}.toml", "--language=de"]
    assert done.stdout.strip() == ascii(["flash", *options]), done.stderr
    assert not (tmp_path / "ran").exists()
