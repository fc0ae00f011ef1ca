"""Starting the simulator, and bringing it to the point that a test is about."""

import pytest

from exacto.devices import SAVE_FILE, chips
from exacto.storage.journal import RECORDS
from exacto.storage.opening import open_saves
from exacto.storage.records import Record
from exacto.storage.top_ten import add_score
from exacto_tools.devices.storage import LentFile, saves_in
from exacto_tools.emulator.pico import UID
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, nearest_miss

SIZES = ("pybadge", "picosystem", "pico-display2")
CHIPS = ("picosystem", "pybadge")  # one that appends, one that erases
EVERY_CHIP = (*CHIPS, "clue", "feather-reverse-tft")
SCORES = [("ADA", 90, 4), ("BUM", 50, 3), ("CAT", 10, 1)]
FULL_TABLE = [(f"AA{rank}", 900 - rank, 20) for rank in range(10)]
PIN = "2580"
SAVED_MATCH = b"\x01\x02" + bytes(10) + b"\x02" + bytes(6)

each_size = pytest.mark.parametrize("device", SIZES)


def start(device="picosystem", seed=1, drawing=Drawing.NONE, scores=(), **settings):
    simulator = Simulator(device, seed, drawing=drawing)
    simulator.write_settings(**settings)
    if scores:
        saves = stored(simulator)
        for score in scores:
            add_score(saves, *score)
        saves.commit()
    return simulator.power_on()


def as_regulars(simulator):
    """Every animal has a record, so that the scores show and not the rule."""
    family = simulator.session.family
    family.update({RECORDS + animal: Record({}, animal).packed() for animal in range(6)})
    simulator.session.saves.commit()
    return simulator


def at_first_turn(device="picosystem", **options):
    simulator = as_regulars(start(device, **options))
    simulator.press("ok ok ok")
    return simulator, Player(simulator)


def kiosk(device="picosystem", scores=SCORES, **settings):
    simulator = start(device, scores=scores, **{"kiosk": 1, "pin": PIN} | settings)
    simulator.step_ms = 20
    return simulator, Player(simulator)


def unlock(simulator, pin=PIN):
    player = Player(simulator)
    player.open("operator")
    player.type(pin)
    player.wait_until(lambda: simulator.screen_name == "staff.operator", 70_000)


def play_to_the_end(simulator, choose):
    """From a turn, and past the initials if there are any."""
    player = Player(simulator)
    player.finish(choose)
    if simulator.screen_name == "play.run_over":
        player.wait_until(lambda: simulator.screen.done)
        player.press_on()
        while simulator.screen_name == "play.initials":
            simulator.press("back")


def run_to_the_initials(simulator, boards=1):
    """From the title: a solo run that wins so many boards, and then loses every life."""
    player = Player(simulator)
    player.start_solo()
    for _ in range(boards):
        player.guess(game(simulator).deal.answer())
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    player.press("ok")
    return player


def carry_on(simulator):
    """OK on Resume or on Start, and on to the turn."""
    simulator.press("ok")
    Player(simulator).move_on()


def leave_alone(simulator, seconds):
    """A long wait goes in long steps, so that it takes a test no longer than a short one."""
    step_ms, simulator.step_ms = simulator.step_ms, max(250, seconds * 1000 // 400)
    simulator.run(seconds * 1000)
    simulator.step_ms = step_ms


def stored(simulator):
    return open_saves(simulator.device)


def stored_on(pico, chip="rp2"):
    file = LentFile(pico.drive_file(SAVE_FILE))
    return saves_in(bytearray(pico.nvm), chips.named(chip), UID, file)


def table(saves):
    """The top ten, without the runs' ids."""
    return [score[:3] for score in saves.scores]


def game(simulator):
    return simulator.session.game
