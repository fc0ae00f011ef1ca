"""The game on an emulated device, steered by the simulator and compared with it."""

import re
from contextlib import contextmanager

import pytest
from playing import game, stored_on

from exacto_tools.dev.bench.drive import flashed
from exacto_tools.dev.bench.tandem import Tandem
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.player import Player, by_eye

DARK = (0, 0, 0)
KIOSK = 'EXACTO_SEED = 4\nEXACTO_KIOSK = true\nEXACTO_PIN = "0001"\n'


class Compared(Tandem):
    def play(self, steps, shots=None):
        for step in steps:
            super().play([step])
            assert self.differing_pixels() == 0, (self.screen_name, self.pico.serial_output())


@contextmanager
def tandems(uf2, device, settings, prepare=None, **options):
    with flashed(device, settings) as drive:
        if prepare:
            prepare(drive)
        with Pico(uf2, drive, device, **options) as pico, Compared(pico, device, drive) as tandem:
            yield tandem.start(), pico


def compare_a_whole_match(uf2, device, **options):
    with tandems(uf2, device, "EXACTO_SEED = 7\nEXACTO_PLAYERS = 3\n", **options) as (tandem, pico):
        player = Player(tandem)
        player.press("ok ok ok")
        player.finish(by_eye(1))
        player.press("ok back")
        assert sum(game(tandem).scores) == 14 < game(tandem).guesses
        assert stored_on(pico).counts["finished"] == 1


def glow_of(rgb):
    """The LED's driver squares each level, and dims it to a sixth."""
    return pytest.approx([(level / 255) ** 2 / 6 for level in rgb.to_bytes(3, "big")], abs=0.003)


def glows_at_a_verdict(tandem, choose):
    """From the title, make one guess. Gives each state of the LED, and leaves only its notes."""
    player, pico = Player(tandem), tandem.pico
    tandem.press("ok ok ok")
    first, second = choose(game(tandem).deal)
    player.point_at(first)
    tandem.press("ok")
    player.point_at(second)
    pico.play("ok wait:200")
    pico.notes()
    glows = [pico.led]
    for _ in range(60):
        pico.run(100)
        if pico.led != glows[-1]:
            glows.append(pico.led)
    return glows


def usb_is_open(pico):
    """Whether a computer gets the drive and the console. It must get both or neither."""
    assert pico.usb_interfaces, "not enumerated yet"
    offered = {"drive", "console"} & pico.usb_interfaces
    assert len(offered) != 1
    return bool(offered)


def release_on(pico):
    """CircuitPython's version, once it has started."""
    return re.search(r"CircuitPython (\d+\.\d+\.\d+)", pico.drive_file("boot_out.txt").decode())[1]
