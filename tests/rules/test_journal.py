"""Saves on each chip's flash, with the power cut at every step."""

import copy
import random
import struct

import pytest
from playing import SAVED_MATCH, table
from slow import sampled

from exacto.devices import chips
from exacto.storage import ring
from exacto.storage.finding import HEADER_OF_FORMAT_1, blocks_of_file
from exacto.storage.opening import open_saves
from exacto.storage.ring import BLOCK, SECTOR, sealed
from exacto.storage.top_ten import add_score, ranks_shown
from exacto_tools.payload import save_file
from exacto_tools.simulator.flash import Cells, PowerCut
from exacto_tools.simulator.storage import SimulatedStorage

RP2 = chips.named("rp2")
EARLY_CUTS = (0, 1, 2, 5, 22, 23, 24, 40, 255, 256, 511, 513)  # bytes into an erase or a write
each_chip = pytest.mark.parametrize("chip", chips.CHIPS, ids=lambda chip: chip.name)


def state(storage):
    saves = open_saves(storage)
    safeguards = (saves.faults_in_a_row, saves.wrong_pins, saves.usb_open)
    device_id = None if saves.has_new_id else saves.journal.device_id
    return (table(saves), saves.counts, saves.settings, saves.games, safeguards, device_id)


def change(saves, step):
    add_score(saves, "ABC", 10 + step, step % 99)
    saves.count("runs")
    saves.settings["volume"] = [step % 100, 7]
    saves.games = [SAVED_MATCH + bytes([step % 64]) * (step * 37 % 400)]
    saves.commit()


def used(chip, steps=3, **options):
    storage = SimulatedStorage(chip, **options)
    saves = open_saves(storage)
    for step in range(steps):
        change(saves, step)
    return storage, saves


def moments(storage, saves, act, monkeypatch):
    """Bytes from now at which to cut: both ends of each erase and write, and within each."""
    (trial, its_saves), lengths = copy.deepcopy((storage, saves)), []
    monkeypatch.setattr(trial.supply, "lasts_for", lambda count: lengths.append(count) or count)
    act(its_saves)
    start = 0
    for length in lengths:
        inside = {*EARLY_CUTS, length // 2, length - 2, length - 1}
        yield from (start + at for at in sorted(inside) if 0 <= at < length)
        start += length


def cuts(storage, saves, act, monkeypatch):
    """What each cut leaves."""
    for moment in moments(storage, saves, act, monkeypatch):
        torn, its_saves = copy.deepcopy((storage, saves))
        torn.supply.cut_after = moment
        with pytest.raises(PowerCut):
            act(its_saves)
        torn.file.restart()
        yield torn


def check_cuts(storage, saves, act, monkeypatch):
    """Each leaves the save before or the save after, and takes another. Then it is done whole."""
    before, torn_ones = state(storage), list(cuts(storage, saves, act, monkeypatch))
    act(saves)
    for torn in torn_ones:
        found = state(torn)
        if before[-1] is None:  # the first save also makes the id
            assert found[:-1] in (before[:-1], state(storage)[:-1])
        else:
            assert found in (before, state(storage))
        change(open_saves(torn), 500)
        assert state(torn)[0][0] == ("ABC", 510, 5) and found[-1] in (None, state(torn)[-1])
        assert not torn.file.has_touched_neighbours()
    return torn_ones


@each_chip
@pytest.mark.parametrize("sectors_before", sampled([3, 0, 7]))
def test_a_cut_in_any_save_gives_the_one_before_or_the_one_after(chip, sectors_before, monkeypatch):
    """From the very first save, until a block has filled up and the next has begun."""
    storage, saves = used(chip, 0, sectors_before=sectors_before)
    erases = []
    for step in range(12):
        check_cuts(storage, saves, lambda saves, step=step: change(saves, step), monkeypatch)
        erases.append(storage.nvm.erases + storage.file.erases)
    assert erases[-1] > erases[0]


@each_chip
@pytest.mark.parametrize("sectors_before", range(8))
def test_no_erase_touches_the_latest_save_or_another_file(chip, sectors_before, monkeypatch):
    """Twice round the file, however it lies on the flash."""
    storage, saves = used(chip, 1, sectors_before=sectors_before)
    erase, before = Cells.erase, [state(storage)]

    def erase_and_look(cells, start, size):
        erase(cells, start, size)
        torn = SimulatedStorage(chip, sectors_before=sectors_before)
        torn.nvm.data[:], torn.file.data[:] = storage.nvm.data, storage.file.data
        assert state(torn)[1]["runs"] >= before[0][1]["runs"]

    monkeypatch.setattr(Cells, "erase", erase_and_look)
    step = 0
    while min(storage.file.wear[BLOCK * (block + 1)] for block in range(1, chip.file_blocks)) < 3:
        step += 1
        change(saves, step)
        before[0] = state(storage)
    assert not storage.file.has_touched_neighbours()


@each_chip
def test_a_cut_while_the_second_copy_catches_up_loses_nothing(chip, monkeypatch):
    storage, saves = used(chip)
    assert check_cuts(storage, saves, lambda saves: saves.journal.catch_up(), monkeypatch)


@each_chip
def test_a_second_cut_while_it_recovers_from_the_first_loses_nothing(chip, monkeypatch):
    storage, saves = used(chip)
    saves.journal.in_nvm.end = 0  # so that an RP2 erases its log too

    def save_in_both(saves):
        change(saves, 7)
        saves.journal.catch_up()

    torn_ones = list(cuts(storage, saves, save_in_both, monkeypatch))
    for torn in random.Random(1).sample(torn_ones, 4):
        check_cuts(torn, open_saves(torn), save_in_both, monkeypatch)


@each_chip
def test_with_a_computer_a_cut_costs_at_most_what_came_after_it(chip, monkeypatch):
    storage, saves = used(chip)
    storage.file.computer_attached = True
    saves.follow_usb()
    on_arrival, file = state(storage)[:-1], storage.file.content
    saves.journal.in_nvm.end = 0
    torn_ones = list(cuts(storage, saves, lambda saves: change(saves, 9), monkeypatch))
    change(saves, 9)
    assert storage.file.content == file
    assert all(state(torn)[:-1] in (on_arrival, state(storage)[:-1]) for torn in torn_ones)
    storage.file.computer_attached = False
    saves.follow_usb()
    saves.journal.catch_up()
    assert storage.file.content != file


def test_an_nrf52840_needs_no_file_to_outlive_a_cut(monkeypatch):
    storage = SimulatedStorage(chips.named("nrf52840"))
    storage.file.content = b""
    saves = open_saves(storage)
    for step in range(4):
        check_cuts(storage, saves, lambda saves, step=step: change(saves, step), monkeypatch)


def in_format_1(chip, sections):
    body = b"".join(struct.pack("<BH", key, len(data)) + data for key, data in sections.items())
    log = HEADER_OF_FORMAT_1 + sealed(struct.pack("<H", len(body)) + body)
    storage = SimulatedStorage(chip)
    storage.nvm.data[: len(log)] = log
    return storage


@each_chip
def test_a_cut_in_the_migration_from_format_1_loses_nothing(chip, monkeypatch):
    storage = in_format_1(chip, {1: b"ANN\x05\x00\x01", 2: b"\x07\0\0\0"})
    assert state(storage)[0] == [("ANN", 5, 1)] and state(storage)[1]["matches"] == 7
    check_cuts(storage, open_saves(storage), lambda saves: saves.journal.catch_up(), monkeypatch)
    assert state(storage)[0] == [("ANN", 5, 1)] and HEADER_OF_FORMAT_1 not in storage.nvm.data


def test_a_game_saved_in_format_1_moves_to_the_sections_of_today():
    run = bytes(10) + b"\x01" + bytes(6)
    storage = in_format_1(RP2, {4: run})
    open_saves(storage).commit()
    saves = open_saves(storage)
    assert saves.games == [b"\x02\x02" + run] and 4 not in saves.journal.sections


@each_chip
@pytest.mark.parametrize("lost", ["nvm", "file"])
def test_either_copy_alone_has_the_scores(chip, lost):
    storage, saves = used(chip)
    saves.journal.catch_up()
    before = state(storage)
    if lost == "nvm":
        storage.nvm.data[:] = b"\xff" * len(storage.nvm)
    else:
        storage.file.content = save_file.blank(chip)
    assert state(storage)[:-1] == before[:-1]


@each_chip
@pytest.mark.parametrize("has_played", [False, True])
def test_a_copied_file_does_not_make_two_devices_one(chip, has_played):
    original, saves = used(chip, 30)
    saves.journal.catch_up()
    other, _ = used(chip, int(has_played))
    if chip is not RP2 and not has_played:  # only a Pico has clones that share a UID
        other.uid = b"another"
    its_own = state(other)
    other.file.content = original.file.content
    assert state(other)[:-1] == (its_own if has_played else state(original))[:-1]
    change(saves := open_saves(other), 90)
    saves.journal.catch_up()
    assert state(other)[-1] not in (None, state(original)[-1])
    other.nvm.data[:] = b"\xff" * len(other.nvm)
    assert state(other)[0][0] == ("ABC", 100, 90), "its own blocks now outrank the copied ones"


@each_chip
def test_blank_garbage_and_foreign_flash_start_clean_and_can_be_saved_to(chip):
    dice, blank = random.Random(1), state(SimulatedStorage(chip))
    for start in (b"", b"EXSV", b"EXSV\x09\x09", b"EXSV\x02\xfd", HEADER_OF_FORMAT_1, b'{"hi": 5}'):
        for rest in (b"\0" * 8192, dice.randbytes(8192)):
            storage = SimulatedStorage(chip)
            storage.nvm.data[:] = (start + rest)[: len(storage.nvm)]
            storage.file.content = dice.randbytes(len(storage.file))
            assert state(storage) == blank
            change(open_saves(storage), 5)
            assert state(storage)[0] == [("ABC", 15, 5)]


def test_a_flipped_bit_gives_an_earlier_state():
    storage, saves = used(RP2, 0)
    earlier = []
    for step in range(3):
        change(saves, step)
        earlier.append(state(storage)[:-1])
    for at in range(len(storage.nvm.data.rstrip(b"\xff"))):
        storage.nvm.data[at] ^= 1 << at % 8
        assert state(storage)[:-1] in earlier[:-1]
        storage.nvm.data[at] ^= 1 << at % 8


@each_chip
def test_a_file_that_keeps_nothing_leaves_the_save_to_nvm(chip, monkeypatch):
    storage, saves = used(chip)
    monkeypatch.setattr(storage.file, "program", lambda *_: None)
    change(saves, 50)
    assert state(storage)[0][0] == ("ABC", 60, 50)


@each_chip
def test_saving_nothing_new_writes_nothing(chip):
    storage, _ = used(chip)
    storage.supply.cut_after = 0
    open_saves(storage).commit()
    assert storage.supply.cut_after == 0


@each_chip
def test_a_later_releases_saves_are_left_alone(chip):
    storage = SimulatedStorage(chip)
    storage.nvm.data[:10] = b"EXSV\x03\xfcmore"
    change(saves := open_saves(storage), 1)
    saves.journal.catch_up()
    assert (storage.nvm.writes, storage.file.content) == (0, save_file.blank(chip))


@pytest.mark.parametrize("size", range(0, 12 * BLOCK, 3 * SECTOR))
def test_blocks_that_follow_each_other_are_never_neighbours_in_a_file_of_any_size(size):
    starts = blocks_of_file(size)
    assert all(BLOCK <= start <= size - 2 * BLOCK for start in starts)
    assert all(abs(starts[turn] - starts[turn - 1]) > BLOCK for turn in range(len(starts)))


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals():
    saves = open_saves(SimulatedStorage(RP2))
    assert add_score(saves, "NIL", 0, 0) is None
    assert [add_score(saves, f"P{n:02}", 50, 1) for n in range(11)] == [*range(10), None]
    assert add_score(saves, "TOP", 55, 2) == 0
    shown = [saves.scores[rank].initials for rank in ranks_shown(saves.scores)]
    assert shown == ["TOP"] + [f"P{n:02}" for n in range(9)]


def test_a_full_log_is_rewritten_however_full_the_heap_has_become(monkeypatch):
    def in_a_full_heap(size):
        raise MemoryError

    storage, saves = used(RP2, 0)
    monkeypatch.setattr(ring, "bytearray", in_a_full_heap, raising=False)
    while not storage.nvm.erases:
        saves.count("runs")
        saves.commit()
    monkeypatch.undo()
    assert open_saves(storage).counts == saves.counts
