"""Whatever the flash holds under a good checksum, the rest of the game gets only sound data."""

import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from looking import shown
from playing import CHIPS, SCORES, start, stored

from exacto.devices import chips
from exacto.rules.deal import Deal
from exacto.storage.opening import open_saves
from exacto.storage.saves import COUNT_NAMES
from exacto.storage.setting_table import BY_NAME
from exacto.storage.top_ten import add_score
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.simulator.storage import SimulatedStorage

NAMES = {1: "Top ten", 2: "Play counts", 3: "Settings", 4: "Game", 5: "Safeguards", 6: "Game"}
NAMES[10] = "Game"
any_chip = st.sampled_from(chips.CHIPS)


def game_of(mode=1, seed=1, guesses=b""):
    """In format 2."""
    return struct.pack("<BBIIBBB6s", mode, 2, seed, 0, 0, 0, 2, b"") + guesses


def held(saves):
    safeguards = (saves.faults_in_a_row, saves.wrong_pins, saves.usb_open)
    return {1: saves.scores, 2: saves.counts, 3: saves.settings, 5: safeguards, 10: saves.games}


def well_used(device):
    simulator = start(device, scores=SCORES)
    simulator.press("prev ok next ok back ok ok back")
    saves = stored(simulator)
    saves.wrong_pins = 1
    saves.commit()
    return simulator


@pytest.mark.parametrize("device", CHIPS)
@pytest.mark.parametrize(
    ("section", "data"),
    [
        (1, b"\xff\xfe\xfd\x05\x00\x01" + bytes(8)),
        (1, b"AB\x00\x05\x00\x01" + bytes(8)),
        (1, b"ABC\x00\x00\x01" + bytes(8)),
        (1, (b"ABC\x05\x00\x01" + bytes(8)) * 11),
        (1, b"ABC\x05"),
        (2, b"\xff" * 28),
        (3, b"{oops"),
        (3, b"[]"),
        (3, b"\xff"),
        (3, b"[" * 1000),
        (3, b'{"level":[9,0]}'),
        (3, b'{"level":[true,0]}'),
        (3, b'{"volume":20}'),
        (3, b'{"pin":[1234,0]}'),
        (3, b'{"name":["\\ud800",0]}'),
        (4, b"abc"),
        (5, b"\xff" * 12),
        (6, b"\x01bc"),
        (10, b"\x01" * 2500),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_section_is_dropped_and_named_once_and_the_others_are_kept(device, section, data):
    simulator = well_used(device)
    blank, expected = held(open_saves(SimulatedStorage(chips.UNKNOWN))), held(stored(simulator))
    assert all(expected[number] != blank[number] for number in blank)
    stored(simulator).journal.save({section: data})
    assert f"cleared: {NAMES[section]}" in shown(simulator.power_on())
    if section in blank:
        expected[section] = blank[section]
    assert held(stored(simulator)) == expected
    assert simulator.power_on().screen_name == "menus.title"


def test_one_bad_setting_does_not_cost_a_kiosk_its_lock():
    storage = SimulatedStorage(chips.UNKNOWN)
    lock = {"kiosk": [1, 0], "pin": ["4821", 0]}
    open_saves(storage).journal.save({3: json.dumps(lock | {"level": [9, 0]}).encode()})
    assert open_saves(storage).settings == lock


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 120) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
MENU_CHANGES = st.dictionaries(
    st.sampled_from([*BY_NAME, "later"]), JSON | st.tuples(JSON, st.just(0)), max_size=3
)
SECTIONS = st.fixed_dictionaries(
    {},
    optional={
        number: st.binary(max_size=30)
        for number in (0, 1, 2, 4, 5, 7, 11, 15, 18, 19, 20, 21, 99, 129)
    }
    | {3: MENU_CHANGES.map(lambda changes: json.dumps(changes).encode())},
)
# Which byte of a sound game to change, and to what.
FLAWS = st.lists(st.tuples(st.integers(0, 62), st.integers(0, 9) | st.integers(0, 255)), max_size=3)


@settings(max_examples=60)
@given(st.sampled_from(CHIPS), st.booleans(), SECTIONS, st.sampled_from(["play", "solo"]), FLAWS)
def test_the_game_runs_whatever_is_stored(device, in_kiosk, sections, item, flaws):
    with start(device, kiosk=in_kiosk) as simulator:
        simulator.step_ms = 60
        Player(simulator).open(item)
        simulator.press("ok")
        for choose in (Deal.answer, nearest_miss, nearest_miss):
            simulator.session.guess(*choose(simulator.session.game.deal))
        saved = bytearray(simulator.session.waiting[0])
        for at, value in flaws:
            saved[at] = value
        stored(simulator).journal.save(sections | {10: bytes(saved), 14: b""})
        simulator.power_on()
        while simulator.screen_name == "menus.notice":
            simulator.press("ok")
        Player(simulator).open("top_ten")
        simulator.press("ok ok ok ok ok next ok wait:3000 ok back")
        assert simulator.firmware.app and simulator.resets == 0
        assert not stored(simulator).damaged


@given(any_chip, SECTIONS, st.sampled_from(["crashes", "hangs"]))
def test_a_fault_can_be_counted_whatever_is_stored(chip, sections, kind):
    storage = SimulatedStorage(chip)
    open_saves(storage).journal.save(sections)
    before = open_saves(storage)
    if open_saves(storage).count_fault(kind):
        assert open_saves(storage).counts[kind] == before.counts[kind] + 1
        assert open_saves(storage).scores == before.scores
    else:
        assert before.faults_in_a_row == 3


@pytest.mark.parametrize("chip", chips.CHIPS, ids=lambda chip: chip.name)
@pytest.mark.parametrize("section", [0, 3, 99])
def test_a_section_that_fills_nvm_does_not_crowd_out_the_scores(chip, section):
    storage = SimulatedStorage(chip)
    open_saves(storage).journal.save({section: b" " * 3700})
    saves = open_saves(storage)
    for points in range(1, 11):
        add_score(saves, "ABC", points, 1)
        saves.count("runs")
        saves.games = [game_of(guesses=b"\x01" * 99)]
        saves.commit()
    assert held(open_saves(storage)) == held(saves)


INITIALS = st.text(st.characters(min_codepoint=32, max_codepoint=126), min_size=3, max_size=3)
SOUND_GAMES = st.builds(
    game_of,
    mode=st.integers(1, 4),
    seed=st.integers(0, 1),
    guesses=st.lists(st.integers(1, 2), max_size=300).map(bytes),
)
CHANGES = st.one_of(
    st.tuples(st.just("score"), st.tuples(INITIALS, st.integers(0, 65535), st.just(1))),
    st.tuples(st.just("count"), st.sampled_from(COUNT_NAMES)),
    st.tuples(st.just("volume"), st.integers(0, 100)),
    st.tuples(st.just("games"), st.lists(SOUND_GAMES, unique_by=lambda saved: saved[0])),
    st.tuples(st.just("restart"), st.none()),
)


@given(any_chip, st.lists(CHANGES, max_size=40))
def test_whatever_is_saved_reads_back_the_same(chip, changes):
    storage = SimulatedStorage(chip)
    saves = open_saves(storage)
    for kind, value in changes:
        if kind == "score":
            add_score(saves, *value)
        elif kind == "count":
            saves.count(value)
        elif kind == "volume":
            saves.settings["volume"] = [value, 0]
        elif kind == "games":
            saves.games = value
        else:
            saves = open_saves(storage)
        saves.commit()
        again = open_saves(storage)
        assert (held(again), again.damaged) == (held(saves), {})
