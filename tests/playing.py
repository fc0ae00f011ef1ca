"""Starting the simulator, and reading its screen."""

import pytest

from exacto.devices import SAVE_FILE, chips
from exacto.storage.journal import RECORDS
from exacto.storage.opening import open_saves
from exacto.storage.records import Record
from exacto.storage.top_ten import add_score
from exacto_tools.dev.views import sprites, texts
from exacto_tools.devices.storage import LentFile, saves_in
from exacto_tools.emulator.pico import UID
from exacto_tools.payload.art import drawings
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


def rgb565(colour):
    return (colour >> 19) << 11 | (colour >> 10 & 63) << 5 | (colour >> 3 & 31)


def pixels(simulator):
    """The screen as the panel holds it, in RGB565."""
    simulator.picture()
    return simulator.device.panel.pixels.copy()


def middle_of(simulator, words):
    left, top, right, bottom = dict(lines(simulator))[words]
    return (left + right) // 2, (top + bottom) // 2


def lines(simulator):
    """Each visible text, and the box round its letters."""
    ui = simulator.app.parts.ui
    banner, banner_top = ui.banner.group, ui.metrics.height - ui.metrics.bar
    for padded, x, y, grid, accents in texts(simulator):
        covered = len(banner) and y >= banner_top and grid not in banner
        if (words := padded.strip(" ")) and not covered:
            left = x + padded.index(words) * grid.tile_width
            top = min([y] + [accent_y for _, _, accent_y in accents])
            yield words, (left, top, left + len(words) * grid.tile_width, y + grid.tile_height)


def pictured(simulator):
    """Each visible sprite that is a picture from the art file: its name, and its middle."""
    art = simulator.app.parts.ui.art
    known = {}
    for name in drawings(simulator.info.screen):
        if name != "font":  # a picture that is in strips is known by its second
            for bitmap in (art.load(name)[0], art.strips(name)[0][:2][-1]):
                known.setdefault(_content(bitmap), name)
    for grid, x, y in sprites(simulator.device.display.root_group):
        if name := known.get(_content(grid.bitmap)):
            yield name, (x + grid.tile_width // 2, y + grid.tile_height // 2)


def _content(bitmap):
    return (bitmap.width, bitmap.height, bytes(bitmap._data))


def shown(simulator):
    return " ".join(words for words, _ in lines(simulator))
