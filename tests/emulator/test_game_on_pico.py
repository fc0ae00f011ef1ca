"""The game on real CircuitPython, frame for frame against the simulator."""

import re
import shutil

import pytest
import released
from emulator.tandems import (
    KIOSK,
    Compared,
    compare_a_whole_match,
    release_on,
    tandems,
    usb_is_open,
)
from flash.drives import put
from looking import shown
from playing import game, stored, stored_on

from exacto.rules.closest import Closest
from exacto.rules.setup import HELPED
from exacto.storage.ring import BLOCK
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.dev.bench.heap import HEAP_BYTES
from exacto_tools.dev.bench.tandem import LOAD_MS
from exacto_tools.devices import catalogue, keys
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.emulator.pico import Pico
from exacto_tools.flash import bundle_file
from exacto_tools.payload import Form, assembly
from exacto_tools.simulator.machine import Simulator
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss

SMALLEST_HEAP = HEAP_BYTES["samd51"]  # of those that get every name


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_match_looks_the_same_after_every_press(uf2, device):
    compare_a_whole_match(uf2, device)


def test_the_other_screens_look_the_same(uf2):
    settings = '\ufeffexacto_name = "Café Ünï"\r\nEXACTO_SEED = "2"\r\nEXACTO_VOLUME = 1.5\r\n'
    with tandems(uf2, DEVICES[0], settings) as (tandem, _):
        player = Player(tandem)
        assert tandem.screen_name == "menus.notice"
        tandem.press("ok")
        player.open("how_to")
        tandem.press("ok")
        player.open("operator")
        for tool in ("name", "counts", "remove_score", "reset_scores"):
            player.open(tool)
            tandem.press("back")
        tandem.press("back")
        player.open("play")
        player.open("ending")
        player.open("add")
        player.seat(0, HELPED)
        player.open(1)
        tandem.press("right right ok back ok ok")
        for choose in (farthest_miss, nearest_miss, nearest_miss):
            tandem.press("down left up right")
            player.guess(choose(game(tandem).deal))
            player.move_on()
        tandem.press("back")
        player.open("standings")
        tandem.press("next back")
        assert len(game(tandem).deals) == 2 and tandem.screen_name == "play.pause"


@pytest.mark.parametrize("device", DEVICES)
def test_german_french_and_an_accented_name_look_the_same(uf2, device):
    settings = 'EXACTO_SEED = 2\nEXACTO_LANGUAGE = "de"\nEXACTO_NAME = "Cafe\u0301 Łódź 囲"\n'
    with tandems(uf2, device, settings) as (tandem, pico):
        player = Player(tandem)
        assert "Café Lódz ?" in shown(tandem) and "Spielen" in shown(tandem)
        player.open("language")
        player.open("fr")
        pico.power_cycle()
        assert "Jouer" in shown(tandem.start())
        tandem.press("ok ok ok")
        player.guess(farthest_miss(game(tandem).deal))
        player.move_on()
        assert stored_on(pico).settings["language"][0] == "fr"


def test_closest_wins_looks_the_same_and_resumes_in_mid_round(uf2):
    settings = "EXACTO_SEED = 2\nEXACTO_PLAYERS = 3\nEXACTO_FIRST_TO = 2\n"
    with tandems(uf2, DEVICES[1], settings) as (tandem, pico):
        player = Player(tandem)
        for key in ("play", "mode", "start"):
            player.open(key)
        tandem.press("ok")
        player.guess(farthest_miss(game(tandem).deal))
        pico.power_cycle()
        tandem.start().press("ok ok")
        player.finish(by_eye(1, strength=0))
        tandem.press("ok")
        assert type(game(tandem)) is Closest and stored_on(pico).counts["finished"] == 1


def test_a_match_resumes_after_a_power_cut(uf2):
    with tandems(uf2, DEVICES[0], "EXACTO_SEED = 3\n") as (tandem, pico):
        player = Player(tandem)
        tandem.press("ok ok ok")
        for choose in (lambda deal: deal.answer(), nearest_miss):
            player.guess(choose(game(tandem).deal))
            player.move_on()
        before = pico.picture()
        pico.power_cycle()
        tandem.start().press("ok ok")
        assert pico.picture() == before
        assert pico.nvm_erases == 0


def sabotage(statement):
    """A fault in a screen that a guest can open."""

    def prepare(drive):
        (drive / "lib/exacto/screens/menus/top_ten.py").write_text(statement)

    return prepare


@pytest.mark.parametrize(
    ("statement", "counted"),
    [
        ("1 / 0", "crashes"),
        ("a = []\nwhile 1: a.append([0])", "crashes"),
        ("while 1: pass", "hangs"),
    ],
)
def test_a_kiosk_recovers(uf2, statement, counted):
    with tandems(uf2, DEVICES[0], KIOSK, sabotage(statement)) as (_, pico):
        title = pico.picture()
        pico.play("next next next ok")
        for _ in range(30):
            if not pico.resets:
                pico.run(500)
        assert pico.run_until_drawn()
        pico.run(LOAD_MS)
        assert (pico.resets, pico.picture()) == (1, title)
        assert {name: count for name, count in stored_on(pico).counts.items() if count} == {
            counted: 1
        }


def test_a_kiosk_leaves_safe_mode(uf2):
    fault = "import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()"
    with tandems(uf2, DEVICES[0], KIOSK, sabotage(fault)) as (_, pico):
        title = pico.picture()
        pico.play("next next next ok wait:12000")
        assert (pico.resets, pico.picture()) == (2, title)
        assert stored_on(pico).counts["crashes"] == 1


def test_a_kiosk_opens_usb_for_one_start_behind_its_pin(uf2):
    with tandems(uf2, DEVICES[0], KIOSK) as (tandem, pico):
        assert not usb_is_open(pico)
        Player(tandem).open("operator")
        Player(tandem).type("0001")
        tandem.press("prev")
        pico.play("ok wait:8000")
        assert usb_is_open(pico)
        assert stored_on(pico).counts["hangs"] == 0
        pico.power_cycle()
        pico.run(6000)
        assert not usb_is_open(pico)


@pytest.mark.parametrize(("pressed_ms", "in_time"), [(800, True), (1500, False)])
def test_from_circuitpython_10_bootsel_in_the_first_second_opens_usb(uf2, pressed_ms, in_time):
    with flashed(DEVICES[0], KIOSK) as drive, Pico(uf2, drive) as pico:
        assert pico.run_until_drawn()
        has_it = not release_on(pico).startswith("9.")
        pico.power_cycle()
        pico.run(pressed_ms)
        pico.set_button("bootsel", True)
        pico.run(100)
        pico.set_button("bootsel", False)
        pico.run(2000)
        assert usb_is_open(pico) == (has_it and in_time)


def test_a_missing_art_file_is_reported_in_the_built_in_font(uf2):
    with flashed(DEVICES[0]) as drive:
        (drive / "boards_data/240x240.art").unlink()
        with Pico(uf2, drive, DEVICES[0]) as pico:
            pico.run(6000)
            assert "No such file" in pico.serial_output() and pico.resets == 0
            assert {colour for _, colour in pico.picture().getcolors()} == {
                (0, 0, 0),
                (255, 255, 255),
            }


def test_a_traceback_from_bytecode_names_the_file_and_line(uf2):
    with flashed(DEVICES[0]) as drive:
        (drive / "boards_data/240x240.art").write_bytes(b"")
        with Pico(uf2, drive, DEVICES[0]) as pico:
            assert pico.run_until_printed("ValueError")
            name, line = re.findall(r'File "(.*)", line (\d+)', pico.serial_output())[-1]
    source = (PACKAGE.parent / f"{name.replace('.', '/')}.py").read_text(encoding="utf-8")
    assert "is damaged" in source.splitlines()[int(line) - 1]


def as_source(drive):
    shutil.rmtree(drive / "lib")
    assembly.write_tree(drive, catalogue.device(DEVICES[0]), Form.SOURCE)


def bundle_over_the_release(drive):
    """Each older module is booby-trapped, so that any mixture would show."""
    shutil.rmtree(drive / "lib")
    old = released.drive_files()
    put(drive, {path: b"1 / 0" if path.endswith(".py") else old[path] for path in old})
    assembly.write_tree(drive, catalogue.device(DEVICES[0]), Form.BYTECODE_AT_TOP)


def source_bundle_over_a_bytecode_one(drive):
    """The older bytecode is spoilt, so that using any of it would show."""
    device = catalogue.device(DEVICES[0])
    shutil.rmtree(drive / "lib")
    old = assembly.build(device, Form.BYTECODE_AT_TOP)
    put(drive, {path: b"spoilt" for path in old if path.endswith(".mpy")})
    put(drive, bundle_file.with_lib_first(assembly.build(device, Form.SOURCE)))


@pytest.mark.parametrize(
    "prepare", [as_source, bundle_over_the_release, source_bundle_over_a_bytecode_one]
)
def test_the_other_forms_of_install_play_the_same(uf2, prepare):
    with tandems(uf2, DEVICES[0], "EXACTO_SEED = 5\n", prepare) as (tandem, pico):
        player = Player(tandem)
        player.open("top_ten")
        tandem.press("ok ok ok ok")
        player.guess(game(tandem).deal.answer())
        assert stored_on(pico).games == stored(tandem).games


@pytest.mark.parametrize("sample", ["paused-match-rp2", "paused-run-rp2"])
def test_a_game_paused_on_the_release_resumes(uf2, sample):
    nvm = (released.SAMPLES / f"{sample}.bin").read_bytes()
    with flashed(DEVICES[0]) as drive, Pico(uf2, drive, DEVICES[0], nvm) as pico:
        tandem = Compared(pico, DEVICES[0], drive).start()
        tandem.press("ok ok" if "match" in sample else "ok")
        Player(tandem).guess(game(tandem).deal.answer())
        assert game(tandem).round > 6 and stored_on(pico).games == stored(tandem).games


@pytest.mark.parametrize(
    ("rest", "encoding", "is_read"),
    [
        ("# Grüße aus dem Café, schönen Tag\n" * 210, "utf-8", True),
        ("# Grüße aus dem Café, schönen Tag\n" * 115, "utf-16", True),
        ("# Grüße aus dem Café, schönen Tag\n" * 230, "cp1252", True),
        ("é" * 8000, "cp1252", False),
    ],
    ids=["utf-8", "utf-16", "cp1252", "too dense"],
)
def test_the_longest_settings_file_never_stops_the_game(uf2, rest, encoding, is_read):
    with flashed(DEVICES[0]) as drive:
        (drive / "settings.toml").write_bytes(f"EXACTO_BRIGHTNESS = 50\n{rest}".encode(encoding))
        with Pico(uf2, drive, DEVICES[0], heap_limit=SMALLEST_HEAP) as pico:
            for _ in range(30):
                pico.run(0 if pico.backlight else 1000)
            pico.run(LOAD_MS)
            assert "Error" not in pico.serial_output()
            assert pico.backlight == pytest.approx(0.5 if is_read else 1, abs=0.02)


@pytest.mark.parametrize("limit", [None, SMALLEST_HEAP + BLOCK])
def test_a_hurried_reveal_ends_in_the_same_picture(uf2, limit):
    """The smallest heap is a SAMD51's, which sets no block aside for nvm as this Pico does."""
    with tandems(uf2, DEVICES[0], "EXACTO_SEED = 3\n", heap_limit=limit) as (tandem, pico):
        tandem.press("ok ok ok")
        Player(tandem).point_at((answer := game(tandem).deal.answer())[0])
        tandem.press("ok")
        Player(tandem).point_at(answer[1])
        pico.play("ok wait:700 ok wait:1500")
        Simulator.play(tandem, keys.parse("ok wait:5000"))
        assert tandem.differing_pixels() == 0


def test_the_records_and_the_last_set_up_outlive_the_power_and_look_the_same(uf2):
    with tandems(uf2, DEVICES[1], "EXACTO_SEED = 2\nEXACTO_FIRST_TO = 1\n") as (tandem, pico):
        player = Player(tandem)
        for key in ("play", "add", "start"):
            player.open(key)
        player.move_on()
        player.finish(by_eye(1))
        tandem.press("ok back")
        pico.power_cycle()
        tandem.start().press("ok")
        assert len(tandem.screen.setup.seats) == 3
        tandem.press("back")
        player.open("top_ten")
        tandem.press("ok ok next ok")
        assert tandem.screen_name == "menus.records"
        assert stored_on(pico).family == tandem.session.family
