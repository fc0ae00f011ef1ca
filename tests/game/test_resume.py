"""What outlives the power."""

import shutil
from pathlib import Path

import pytest
from looking import shown
from places import SAMPLES
from playing import (
    CHIPS,
    EVERY_CHIP,
    SAVED_MATCH,
    carry_on,
    game,
    kiosk,
    play_to_the_end,
    start,
    stored,
    table,
    unlock,
)
from slow import sampled

from exacto.rules.deal import Deal
from exacto_tools.dev.bench import wear
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, by_eye, nearest_miss


def position(simulator):
    now = game(simulator)
    eyes = [vars(eye) for eye in now.eyes]
    boards = (now.deal.circles, now.deal.holes, now.deal.tried, now.deal.answer())
    return (now.round, now.turn, now.scores, now.seats, boards, eyes, vars(now.dealer.chance))


def play_a_little(simulator, item="play"):
    player = Player(simulator)
    player.open(item)
    carry_on(simulator)
    for choose in (Deal.answer, nearest_miss, Deal.answer, nearest_miss):
        player.guess(choose(game(simulator).deal))
        player.move_on()


@pytest.mark.parametrize("item", ["play", "solo"])
@pytest.mark.parametrize("device", CHIPS)
def test_a_game_goes_on_exactly(device, item):
    simulator = start(device, players=3)
    play_a_little(simulator, item)
    if not simulator.nvm.chip.nvm_appends:
        simulator.press("back")  # there, only a pause saves a round under way
    before = position(simulator)
    assert "Resume" in shown(simulator.power_on())
    carry_on(simulator)
    assert simulator.screen_name == "play.turn" and position(simulator) == before
    play_to_the_end(simulator, by_eye(1, 1))
    assert "Resume" not in shown(simulator.power_on())
    assert stored(simulator).counts["finished"] == 1


def test_a_game_from_another_screen_is_declined_politely():
    simulator = start()
    play_a_little(simulator)
    other = Simulator("pico-display2", drawing=Drawing.NONE)
    other.nvm.data[:] = simulator.nvm.data
    other.power_on().press("ok")
    assert "dealt for another screen" in shown(other)
    other.press("ok ok ok ok")
    assert other.screen_name == "play.turn"


def test_the_saved_sample_of_format_1_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "nvm-1.bin", tmp_path / "nvm.bin")
    simulator = Simulator("picosystem", state=tmp_path, drawing=Drawing.NONE).power_on()
    assert table(simulator.app.parts.saves) == [("ADA", 385, 11), ("---", 25, 2)]
    assert simulator.app.parts.settings["sound"] == 0
    assert simulator.app.parts.saves.counts["matches"] == 1
    carry_on(simulator)
    resumed = game(simulator)
    assert (resumed.round, sorted(resumed.scores), len(resumed.deal.tried)) == (3, [0, 1, 1], 1)


def test_a_menu_change_outranks_the_file_until_its_line_is_edited():
    simulator = start(volume=20)
    Player(simulator).open("operator")
    Player(simulator).open("volume")
    simulator.press("back")
    simulator.write_settings(volume=20, players=3)
    assert simulator.power_on().app.parts.settings["volume"] == 40
    simulator.write_settings(volume=75)
    assert simulator.power_on().app.parts.settings["volume"] == 75


@pytest.mark.parametrize("device", sampled(EVERY_CHIP))
def test_a_kiosks_flash_lasts_five_years_though_every_turn_is_paused(device):
    assert wear.years(device, wear.erases_a_day(device, computer=False, days=2, kiosk=True)) > 5


def quit_game(simulator):
    simulator.press("back")
    Player(simulator).open("quit")


@pytest.mark.parametrize("device", CHIPS)
def test_a_match_and_a_run_are_each_kept(device):
    simulator, positions = start(device), {}
    for item in ("play", "solo"):
        play_a_little(simulator, item)
        positions[item] = position(simulator)
        quit_game(simulator)
    for item in ("play", "solo", "play"):
        Player(simulator.power_on()).open(item)
        assert "Carry on" in shown(simulator)
        carry_on(simulator)
        assert position(simulator) == positions[item]
        quit_game(simulator)
        carry_on(simulator.power_on())  # Resume gives the latest
        assert position(simulator) == positions[item]


def test_a_match_is_kept_until_the_next_has_really_started():
    simulator = start()
    play_a_little(simulator)
    quit_game(simulator)
    player, saved = Player(simulator), stored(simulator).games
    for last_press in ("back", "ok"):
        assert stored(simulator).games == saved
        player.open("play")
        player.open("start")
        simulator.press(last_press)
    assert game(simulator).guesses == 0 and stored(simulator).counts["abandoned"] == 1


@pytest.mark.parametrize("device", CHIPS)
def test_a_run_that_is_given_up_at_home_enters_the_table_and_can_be_signed(device):
    simulator = start(device)
    play_a_little(simulator, "solo")
    quit_game(simulator)
    player = Player(simulator.power_on())
    saved = stored(simulator).games
    for key in ("solo", "start"):
        player.open(key)
    simulator.press("back")
    assert (stored(simulator).games, table(stored(simulator))) == (saved, []), "it still waits"
    for key in ("solo", "start", "start"):
        player.open(key)
    assert table(stored(simulator)) == [("---", 20, 2)] and "20 points" in shown(simulator)
    player.type("ABC")
    simulator.press("ok")
    assert (simulator.screen_name, game(simulator).guesses) == ("play.turn", 0)
    assert table(stored(simulator)) == [("ABC", 20, 2)]
    assert stored(simulator).counts["abandoned"] == 1


@pytest.mark.parametrize("device", CHIPS)
@pytest.mark.parametrize("then", ["another run", "nobody comes"])
def test_a_run_cut_off_in_a_kiosk_enters_the_table_as_far_as_it_was_saved(device, then):
    simulator, player = kiosk(device, scores=[])
    play_a_little(simulator, "solo")
    simulator.press("back")
    simulator.power_on()
    if then == "nobody comes":
        simulator.press("wait:31000 ok")
        assert "resume" not in simulator.menu.keys
    else:
        player.open("solo")
        simulator.press("next ok ok")
    assert table(stored(simulator)) == [("---", 20, 2)]


@pytest.mark.parametrize("device", CHIPS)
@pytest.mark.parametrize("in_kiosk", [0, 1])
def test_switching_off_gives_no_life_back(device, in_kiosk):
    simulator = start(device, kiosk=in_kiosk)
    player = Player(simulator)
    player.open("solo")
    simulator.press("ok back ok")
    player.name(nearest_miss(game(simulator).deal))
    carry_on(simulator.power_on())
    assert game(simulator).lives == 2


@pytest.mark.parametrize("device", CHIPS)
@pytest.mark.parametrize("in_kiosk", [0, 1])
def test_a_game_that_cannot_be_resumed_is_not_offered_again(device, in_kiosk):
    simulator = start(device, kiosk=in_kiosk)
    saves = stored(simulator)
    saves.games = [SAVED_MATCH]
    saves.commit()
    simulator.power_on().press("ok")
    assert "Resume" not in shown(simulator.power_on())


@pytest.mark.parametrize("device", CHIPS)
def test_a_setting_is_kept_after_a_rest_with_the_menu_still_open(device):
    simulator = start(device)
    Player(simulator).open("operator")
    saves_before = stored(simulator).journal.save_number
    simulator.press("next ok ok ok wait:4000")
    assert stored(simulator).journal.save_number == saves_before + 1
    assert simulator.power_on().app.parts.settings["volume"] == 80


def too_long(path):
    path.write_text(path.read_text() + "#" * 9000)


def a_folder(path):
    path.unlink()
    path.mkdir()


@pytest.mark.parametrize(
    "spoil",
    [too_long, a_folder, Path.unlink, lambda path: path.write_text("EXACTO_PIN = 258")],
    ids=["too long", "unreadable", "missing", "mistyped"],
)
def test_a_pin_from_the_menu_outlives_a_start_with_a_bad_file(spoil):
    simulator, player = kiosk()
    unlock(simulator)
    player.open("pin")
    player.type("1111" * 2)
    path = simulator.drive / "settings.toml"
    good = path.read_bytes()
    spoil(path)
    simulator.power_on().press("back ok ok")
    assert stored(simulator).counts["matches"] == 1, "a save was made meanwhile"
    if path.is_dir():
        path.rmdir()
    path.write_bytes(good)
    assert simulator.power_on().app.parts.settings["pin"] == "1111"


def test_a_change_made_while_the_file_is_too_long_lasts_until_its_line_is_edited():
    simulator, _ = kiosk(volume=20)
    too_long(simulator.drive / "settings.toml")
    simulator.power_on().press("ok")
    unlock(simulator)
    simulator.press("next ok back")
    for in_file, in_force in ((20, 80), (20, 80), (30, 30)):
        simulator.write_settings(volume=in_file)
        assert simulator.power_on().app.parts.settings["volume"] == in_force


def other_decks(simulator, ending):
    decks = simulator.drive / "boards_data"
    shutil.copy(decks / f"240x240.{ending}", decks / "240x240.deck")
    (decks / "240x240.release1").unlink()


@pytest.mark.parametrize("item", ["play", "solo"])
@pytest.mark.parametrize("ending", ["demo", "release1"])
def test_a_game_goes_on_from_where_it_stood_when_the_decks_have_changed(item, ending):
    simulator = start(players=3)
    play_a_little(simulator, item)
    before = position(simulator)
    other_decks(simulator, ending)
    carry_on(simulator.power_on())
    assert position(simulator)[:-1] == before[:-1]
    Player(simulator).finish(by_eye(1, 1))
    assert stored(simulator).counts["finished"] == 1


@pytest.mark.parametrize(
    ("sample", "item", "standing"),
    [
        ("saved-games-2", "play", (3, [1, 1, 0], 2, [(32, 127), (77, 29)], [(2, 6)])),
        ("saved-games-2", "solo", (3, [20], 0, [(83, 165), (63, 20)], [(1, 3)])),
        ("saved-games-3", "play", (3, [1, 1, 0], 2, [(85, 150), (28, 136)], [])),
        ("saved-games-3", "solo", (3, [20], 0, [(78, 165), (53, 20)], [(2, 4)])),
        ("saved-games-4", "play", (3, [0, 2], 1, [(92, 28), (24, 154)], [(2, 3)])),
        ("saved-games-4", "solo", (3, [20], 0, [(95, 102), (20, 45)], [(0, 5)])),
    ],
)
def test_the_saved_samples_of_later_formats_open_whole(sample, item, standing, tmp_path):
    shutil.copy(SAMPLES / f"{sample}.bin", tmp_path / "nvm.bin")
    simulator = Simulator("picosystem", state=tmp_path, drawing=Drawing.NONE).power_on()
    Player(simulator).open(item)
    simulator.press("ok")
    now = game(simulator)
    assert (now.round, now.scores, now.turn, now.deal.holes, now.deal.tried) == standing


@pytest.mark.parametrize("at", [7, 10, 16, 29, 30, -26, -24, -8])
def test_a_game_whose_bytes_make_no_sense_is_named_and_dropped(at):
    simulator = start()
    play_a_little(simulator)
    saves = stored(simulator)
    spoilt = bytearray(saves.games[0])
    spoilt[at] = 255
    saves.games = [bytes(spoilt)]
    saves.commit()
    simulator.power_on().press("ok")
    assert "Cannot resume" in shown(simulator) and stored(simulator).games == []
