"""What the heap benchmark's tour is too short to show, and the bytecode with numbered names."""

import pytest

from exacto_tools.dev.bench import heap
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.dev.bench.tandem import Tandem
from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.player import Player, by_eye, nearest_miss

SETTINGS = 'EXACTO_SEED = 7\nEXACTO_PLAYERS = 6\nEXACTO_NAME = "Café Würfel"\n'
WEIGHS_START_UP_DOWN = """
from exacto.start import main

def weigh_down():
    from exacto.power_on import PowerOn
    from exacto.screens.title_scene import TitleScene

    PowerOn.ballast = bytearray({0})
    TitleScene.ballast = bytearray({0})

weigh_down()
main()
"""


class Patient(Player):
    """A nearly full heap is collected so often that the Pico falls behind the simulator."""

    def guess(self, pair):
        super().guess(pair)
        self.simulator.pico.run(1500)

    def move_on(self):
        super().move_on()
        self.simulator.pico.run(500)


# At 320x240 the game misses its budget, and needs the whole heap. See docs/figures.md.
@pytest.mark.parametrize(
    ("device", "limit_of"), [("pico-lcd13", heap.budget), ("pico-display2", heap.heap_of)]
)
def test_six_players_finish_a_whole_match_within_the_heap(uf2, device, limit_of):
    with (
        flashed(device, SETTINGS) as drive,
        Pico(uf2, drive, device, heap_limit=limit_of(catalogue.device(device))) as pico,
        Tandem(pico, device, drive) as tandem,
    ):
        player = Patient(tandem)
        tandem.start().press("ok ok ok")
        for _ in range(8):  # misses are listed with the result, and each takes memory
            player.guess(nearest_miss(tandem.session.game.deal))
            player.move_on()
        player.finish(by_eye(1))
        assert (tandem.screen_name, tandem.session.game.round) == ("play.winner", 14)
        for button in ("", "ok", "back"):
            tandem.press(button)
            assert tandem.differing_pixels() == 0, pico.serial_output()


@pytest.mark.parametrize("name", ["clue", "pico-touch28"])
def test_numbered_bytecode_shows_the_same_tour_as_the_source(uf2, name):
    """One name too many ends it with "allocating 1280 bytes": the table of names had to grow."""
    device = catalogue.device(name)
    assert heap.failure_in(uf2, device, heap.heap_of(device)) is None


@pytest.mark.parametrize("name", ["pyportal-titano", "t-display-s3"])
def test_a_pico_stands_in_for_a_screen_that_is_larger_than_its_own(uf2, name):
    device = catalogue.device(name)
    with heap.ready_to_tour(uf2, device, heap.heap_of(device)) as tandem:
        Player(tandem).press("ok")
        assert tandem.pico.picture().size == device.screen
        assert tandem.differing_pixels() == 0, tandem.pico.serial_output()


def test_a_heap_too_small_to_start_in_is_reported(uf2):
    failure = heap.failure_in(uf2, catalogue.device("cyd"), 100_000)
    assert failure.startswith("FAILED") and "MemoryError" in failure


def test_start_ups_code_leaves_the_heap(uf2):
    """One stale word on a stack is enough to keep it."""

    def live_heap(ballast):
        program = WEIGHS_START_UP_DOWN.format(ballast).encode()
        with flashed(DEVICES[0], callers={"code.py": program}) as drive:
            (drive / "code.py").write_bytes(program)
            with Pico(uf2, drive, DEVICES[0]) as pico:
                pico.run_until_drawn()
                pico.play("wait:2000 ok wait:1000 ok wait:1000")
                assert "Error" not in pico.serial_output()
                return pico.heap().live

    assert live_heap(6000) - live_heap(0) < 3000


def test_a_kiosk_that_runs_out_of_memory_in_play_counts_it_and_restarts(uf2):
    """Few heaps are enough for start-up and too small for a reveal. They differ by version."""
    clue = catalogue.device("clue")
    for short_by in range(9000, 14_000, 1500):
        with heap.ready_to_tour(uf2, clue, heap.budget(clue) - short_by) as tandem:
            tandem.press("ok ok")  # to the last reveal of the run that waits
            tandem.pico.run(8000)
            errors, resets = tandem.pico.serial_output().count("MemoryError"), tandem.pico.resets
        if errors:
            break
    assert (errors, resets) == (1, 1)
