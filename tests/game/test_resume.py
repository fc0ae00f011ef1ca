"""What outlives the power."""

import shutil
from pathlib import Path

import pytest
from playing import CHIPS, game, shown, start, stored

from exacto.rules.deal import Deal
from exacto.rules.match import Match
from exacto_tools.dev.bench import wear
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, by_eye, nearest_miss

SAMPLES = Path(__file__).parents[1] / "samples"


def position(simulator):
    now = game(simulator)
    eyes = [vars(eye) for eye in now.eyes]
    return (now.round, now.turn, now.scores, now.seats, vars(now.deal), eyes, vars(now.chance))


def play_a_little(simulator, item="play"):
    player = Player(simulator)
    player.open(item)
    simulator.press("ok ok" if item == "play" else "ok")
    for choose in (Deal.answer, nearest_miss, Deal.answer, nearest_miss):
        player.guess(choose(game(simulator).deal))
        player.move_on()


@pytest.mark.parametrize("item", ["play", "solo"])
@pytest.mark.parametrize("device", CHIPS)
def test_a_game_goes_on_exactly(device, item):
    simulator = start(device, players=3)
    play_a_little(simulator, item)
    if not simulator.nvm.chip.nvm_appends:
        assert simulator.nvm.writes == 0
        simulator.press("back")  # there, only a pause saves
    before = position(simulator)
    assert "Resume" in shown(simulator.power_on())
    simulator.press("ok ok")
    assert simulator.screen_name == "play.turn" and position(simulator) == before
    Player(simulator).finish(by_eye(1, 1))
    assert "Resume" not in shown(simulator.power_on())
    assert stored(simulator).counts["finished"] == 1


def test_a_game_from_other_decks_is_declined_politely():
    simulator = start()
    play_a_little(simulator)
    other = Simulator("pico-display2", drawing=Drawing.NONE)
    other.nvm.data[:] = simulator.nvm.data
    other.power_on().press("ok")
    assert "dealt from other decks" in shown(other)
    other.press("ok ok ok ok")
    assert other.screen_name == "play.turn"


def test_the_saved_sample_of_format_1_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "nvm-1.bin", tmp_path / "nvm.bin")
    simulator = Simulator("picosystem", state=tmp_path, drawing=Drawing.NONE).power_on()
    assert simulator.app.parts.saves.scores == [("ADA", 385, 11), ("---", 25, 2)]
    assert (simulator.app.parts.settings["sound"], simulator.app.parts.saves.counts["matches"]) == (
        0,
        1,
    )
    simulator.press("ok ok")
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


@pytest.mark.parametrize("device", CHIPS)
def test_flash_lasts_five_years_in_a_kiosk_where_every_match_is_paused(device):
    assert wear.years(device, wear.erases_a_day(device, kiosk=True, pause_one_in=1, days=2)) > 5


def test_a_kiosk_that_is_never_paused_still_stores_its_counts():
    simulator = start("pybadge", kiosk=1, pin=1234)
    session = simulator.session
    for _ in range(100):
        session.start(Match)
        session.end()
    assert (simulator.nvm.erases, stored(simulator).counts["matches"]) == (1, 100)
