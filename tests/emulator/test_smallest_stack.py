"""The deepest calls, in less stack than CircuitPython 9 has. Version 10 has a third more."""

import pytest
import released
from emulator.tandems import Compared
from playing import game, start

from exacto.rules.setup import HELPED
from exacto_tools.dev.bench import heap
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.player import Player

STACK_OF_VERSION_9 = 1536
SPARE_BYTES = 64  # for the paths that are not played here
SMALL_STACK = f"CIRCUITPY_PYSTACK_SIZE = {STACK_OF_VERSION_9 - SPARE_BYTES}\n"


def after_one_round(simulator):
    Player(simulator).guess(game(simulator).deal.answer())
    return bytes(simulator.nvm.data)


def match_with_a_helped_player():
    simulator = start(DEVICES[0])
    simulator.press("ok")
    Player(simulator).seat(0, HELPED)
    simulator.press("ok ok")
    return after_one_round(simulator)


def match_of_the_first_release():
    return (released.SAMPLES / "paused-match-rp2.bin").read_bytes()


def solo_run():
    simulator = start(DEVICES[0])
    Player(simulator).start_solo()
    return after_one_round(simulator)


@pytest.mark.parametrize(
    ("saves", "entry"),
    [
        (match_with_a_helped_player, "play"),
        (match_of_the_first_release, "play"),
        (solo_run, "solo"),
    ],
)
@pytest.mark.parametrize("is_asked", [False, True], ids=["resume", "carry on"])
def test_a_saved_game_is_replayed(uf2, saves, entry, is_asked):
    with (
        flashed(DEVICES[0], SMALL_STACK) as drive,
        Pico(uf2, drive, DEVICES[0], saves()) as pico,
        Compared(pico, DEVICES[0], drive) as tandem,
    ):
        player = Player(tandem.start())
        if is_asked:
            player.open(entry)
        player.open("resume")
        assert tandem.screen_name.startswith("play.") and game(tandem).round > 1


def test_the_whole_tour(uf2):
    device = catalogue.device(DEVICES[0])
    assert heap.failure_in(uf2, device, heap.HEAP_BYTES["rp2"], SMALL_STACK) is None


def test_a_run_that_waits_is_replayed_and_ended_when_another_starts(uf2):
    with (
        flashed(DEVICES[0], SMALL_STACK + "EXACTO_SEED = 1\n") as drive,
        Pico(uf2, drive, DEVICES[0], solo_run()) as pico,
        Compared(pico, DEVICES[0], drive) as tandem,
    ):
        player = Player(tandem.start())
        for key in ("solo", "start", "start"):
            player.open(key)
        player.type("AAAA")
        assert (tandem.screen_name, game(tandem).guesses) == ("play.turn", 0)
