"""What earlier releases stored opens whole."""

import json
import shutil

import pytest
import released
from flash.drives import files_in, make_drive
from looking import shown
from playing import carry_on, game, play_to_the_end, stored

from exacto.rules.deal import Deal
from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player

PAUSED = json.loads((released.SAMPLES / "paused-games.json").read_text())
# By release 1.1, whose decks for this screen took its pixels to be square.
ON_TALL_PIXELS = json.loads((released.SAMPLES / "paused-240x135.json").read_text())


def switched_on(sample, name, state):
    shutil.copy(released.SAMPLES / f"{sample}.bin", state / "nvm.bin")
    return Simulator(name, state=state, drawing=Drawing.NONE).power_on()


def position(simulator):
    now = game(simulator)
    facts = {name: getattr(now, name) for name in ("seats", "level", "first_to", "round", "turn")}
    facts |= {name: getattr(now.deal, name) for name in ("circles", "holes", "tried")}
    return json.loads(json.dumps(facts | {"scores": now.scores, "device": simulator.info.name}))


@pytest.mark.parametrize("sample", PAUSED)
def test_a_paused_game_goes_on_from_where_it_stood(sample, tmp_path):
    simulator = switched_on(sample, PAUSED[sample]["device"], tmp_path)
    assert "Resume" in shown(simulator)
    carry_on(simulator)
    assert position(simulator) == PAUSED[sample]

    player = Player(simulator)
    player.guess(game(simulator).deal.answer())
    player.move_on()
    simulator.press("back")
    later = position(simulator)
    carry_on(simulator.power_on())
    assert position(simulator) == later != PAUSED[sample]

    assert game(simulator).file.version == 1, "it keeps to its own boards"
    play_to_the_end(simulator, Deal.answer)
    assert "Resume" not in shown(simulator.power_on())
    assert len(stored(simulator).scores) == ("run" in sample)


@pytest.mark.parametrize("sample", ON_TALL_PIXELS)
def test_a_paused_game_keeps_its_boards_and_then_gets_those_for_the_glass(sample, tmp_path):
    simulator = switched_on(sample, ON_TALL_PIXELS[sample]["device"], tmp_path)
    for _ in range(2):  # the second time, from the save that the first has migrated
        carry_on(simulator.power_on())
        assert position(simulator) == ON_TALL_PIXELS[sample]
        assert game(simulator).deal.aspect == 1000
        simulator.press("back")
    carry_on(simulator.power_on())
    player, won = Player(simulator), sum(game(simulator).scores)
    player.guess(game(simulator).deal.answer())
    player.move_on()
    simulator.press("back")
    later = position(simulator)
    carry_on(simulator.power_on())
    assert position(simulator) == later and sum(later["scores"]) > won
    assert game(simulator).deal.aspect == 1061
    play_to_the_end(simulator, Deal.answer)
    assert "Resume" not in shown(simulator.power_on())


@pytest.mark.parametrize(("chip", "name"), [("rp2", "picosystem"), ("samd51", "pybadge")])
def test_a_kiosk_keeps_its_scores_settings_and_lock(chip, name, tmp_path, exacto):
    simulator = switched_on(f"kiosk-{chip}", name, tmp_path)
    assert "Dice" in shown(simulator) and simulator.device.watching
    backup = json.loads(exacto("scores", "backup", "--state", tmp_path).out)
    [score] = backup["scores"]
    assert {"initials": "EVA", "points": 45, "boards": 3}.items() <= score.items()
    assert (backup["counts"]["runs"], backup["counts"]["finished"]) == (1, 1)

    simulator.press("prev ok")
    assert "Wrong: wait" in shown(simulator) and stored(simulator).wrong_pins == 2
    simulator.run(30_000)
    Player(simulator).type("4821")
    assert "Volume 80%" in shown(simulator)


def test_a_flashed_drive_is_updated_with_nothing_left_over(tmp_path, exacto):
    owners = {"settings.toml": b'EXACTO_NAME = "Dice"\n', "lib/neopixel.mpy": b"C\x06"}
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico", released.drive_files() | owners)
    assert exacto("doctor", "--drive", drive).status == 0
    assert exacto("flash", "--drive", drive).status == 0
    files = files_in(drive)
    del files["boot_out.txt"]
    assert files == assembly.build(device("pico-lcd13")) | owners
