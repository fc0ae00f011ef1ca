"""Saves on each chip's nvm, with the power cut at every byte."""

import random

import pytest
from playing import SAVED_MATCH

from exacto.devices import chips
from exacto.storage import journal
from exacto.storage.journal import HEADER, Journal
from exacto_tools.devices.storage import saves_in
from exacto_tools.simulator.nvm import Nvm, PowerCut

RP2 = chips.named("rp2")
each_chip = pytest.mark.parametrize("chip", chips.CHIPS, ids=lambda chip: chip.name)


def state(nvm):
    saves = saves_in(nvm, nvm.chip)
    safeguards = (saves.faults_in_a_row, saves.wrong_pins, saves.usb_open)
    return (saves.scores, saves.counts, saves.settings, saves.games, safeguards)


def copy(nvm):
    twin = Nvm(nvm.chip)
    twin.data[:] = nvm.data
    return twin


def change(nvm, step):
    saves = saves_in(nvm, nvm.chip)
    saves.add_score("ABC", 10 + step, step % 99)
    saves.count("runs")
    saves.settings["volume"] = [step % 100, 7]
    saves.games = [(saves.games or [SAVED_MATCH])[0][:20] + bytes([step % 64])]
    saves.commit()


def cut_at_every_byte(nvm, step):
    """What each cut leaves, until one comes too late to matter."""
    for cut in range(20_000):
        torn = copy(nvm)
        torn.cut_after = cut
        try:
            change(torn, step)
        except PowerCut:
            yield torn
        else:
            return


def test_a_cut_append_gives_the_old_state_and_later_saves_work():
    nvm = Nvm(RP2)
    change(nvm, 1)
    whole = copy(nvm)
    change(whole, 2)
    assert whole.erases == 0
    torn_ones = list(cut_at_every_byte(nvm, 2))
    assert len(torn_ones) > 50
    for torn in torn_ones:
        assert state(torn) == state(nvm)
        change(torn, 2)
        assert state(torn) == state(whole)


@each_chip
def test_a_cut_erase_gives_old_new_or_blank_and_never_a_mixture(chip):
    nvm, step = Nvm(chip), 1
    change(nvm, 0)
    while change(whole := copy(nvm), step) or not whole.erases:
        nvm, step = whole, step + 1
    states = [state(nvm), state(Nvm(chip)), state(whole)]
    seen = [states.index(state(torn)) for torn in cut_at_every_byte(nvm, step)]
    assert seen == sorted(seen) and set(seen) == {0, 1, 2}
    # Saves are at risk during the erase, and then only until the first few hundred bytes are back.
    assert seen.count(1) < len(nvm) + 200


@each_chip
def test_blank_garbage_and_foreign_nvm_start_clean_and_can_be_saved_to(chip):
    dice, blank = random.Random(1), state(Nvm(chip))
    for start in (b"", b"\0" * 64, b"EXSV", b"EXSV\x09\x09", HEADER, b'{"hiscore": 5}'):
        for rest in (b"\0" * 8192, dice.randbytes(8192)):
            nvm = Nvm(chip)
            nvm.data[:] = (start + rest)[: len(nvm)]
            assert state(nvm) == blank
            change(nvm, 5)
            assert state(nvm)[0] == [("ABC", 15, 5)]


def test_a_flipped_bit_gives_an_earlier_state():
    nvm = Nvm(RP2)
    earlier = [state(nvm)]
    for step in range(3):
        change(nvm, step)
        earlier.append(state(nvm))
    for at in range(len(nvm.data.rstrip(b"\xff"))):
        rotten = copy(nvm)
        rotten.data[at] ^= 1 << at % 8
        assert state(rotten) in earlier[:-1]


@each_chip
def test_saving_nothing_new_writes_nothing(chip):
    nvm = Nvm(chip)
    saves_in(nvm, nvm.chip).commit()
    assert nvm.writes == 0
    change(nvm, 1)
    saves_in(nvm, nvm.chip).commit()
    assert nvm.writes == 1


def test_a_later_releases_saves_are_left_alone():
    nvm = Nvm(RP2)
    nvm.data[:10] = b"EXSV\x02\xfdmore"
    change(nvm, 1)
    assert nvm.writes == 0


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals():
    saves = saves_in(Nvm(RP2), RP2)
    assert saves.add_score("NIL", 0, 0) is None
    assert [saves.add_score(f"P{n:02}", 50, 1) for n in range(11)] == [*range(10), None]
    assert saves.add_score("TOP", 55, 2) == 0
    assert [score.initials for score in saves.scores] == ["TOP"] + [f"P{n:02}" for n in range(9)]


def test_a_game_saved_in_format_1_is_migrated_by_the_next_save_and_no_sooner():
    nvm, run = Nvm(RP2), bytes(10) + b"\x01" + bytes(6)
    Journal(nvm, True).save({4: run})
    saves = saves_in(nvm, RP2)
    saves.commit()
    assert (saves.games, nvm.writes) == ([b"\x02\x02" + run], 1)
    saves.games[0] += b"\x09"
    saves.commit()
    assert Journal(nvm, True).sections == {4: b"", 10: b"\x02", 14: b"\x02" + run + b"\x09"}

    match = bytes(10) + b"\x02" + bytes(6)
    Journal(nvm, True).save({4: match})  # as release 1.0 would, if it were flashed again
    assert saves_in(nvm, RP2).games == [b"\x01\x02" + match, b"\x02\x02" + run + b"\x09"]


def test_a_full_log_is_rewritten_with_one_erase_however_full_the_heap_has_become(monkeypatch):
    def in_a_full_heap(size):
        raise MemoryError

    nvm, saved = Nvm(RP2), 0
    log = journal.Journal(nvm, appends=True)
    monkeypatch.setattr(journal, "bytearray", in_a_full_heap, raising=False)
    while not nvm.erases:
        saved += 1
        log.save({1: b"%d" % saved})
    monkeypatch.undo()
    assert (nvm.erases, journal.Journal(nvm, appends=True).sections) == (1, {1: b"%d" % saved})
