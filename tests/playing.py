"""Starting the simulator, and reading its screen."""

from exacto.devices import chips
from exacto.draw.text import FIRST_CODE
from exacto.storage.saves import Saves, Score
from exacto_tools.simulator.blinka import displayio
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player

SIZES = ("pybadge", "picosystem", "pico-display2")
CHIPS = ("picosystem", "pybadge")  # one that appends, one that erases
SCORES = [("ADA", 90, 4), ("BUM", 50, 3), ("CAT", 10, 1)]
FULL_TABLE = [("AAA", 900 - rank, 20) for rank in range(10)]
PIN = "2580"


def start(device="picosystem", seed=1, drawing=Drawing.NONE, scores=(), **settings):
    simulator = Simulator(device, seed, drawing=drawing)
    simulator.write_settings(**settings)
    if scores:
        saves = stored(simulator)
        saves.restore([Score(*score) for score in scores], saves.counts)
    return simulator.power_on()


def kiosk(device="picosystem", scores=SCORES, **settings):
    simulator = start(device, scores=scores, **{"kiosk": 1, "pin": PIN} | settings)
    simulator.step_ms = 20
    return simulator, Player(simulator)


def unlock(simulator, pin=PIN):
    player = Player(simulator)
    player.open("operator")
    player.type(pin)
    player.wait_until(lambda: simulator.screen_name == "staff.operator", 70_000)


def leave_alone(simulator, seconds):
    """In longer steps, if that is long."""
    step_ms, simulator.step_ms = simulator.step_ms, max(250, seconds * 1000 // 400)
    simulator.run(seconds * 1000)
    simulator.step_ms = step_ms


def stored(simulator):
    return Saves(simulator.nvm, simulator.nvm.chip)


def stored_on(pico):
    return Saves(bytearray(pico.nvm), chips.named("rp2"))


def game(simulator):
    return simulator.session.game


def sprites(group, x=0, y=0):
    """Each visible TileGrid, with its top left corner."""
    for layer in group:
        if isinstance(layer, displayio.Group) and not layer.hidden:
            yield from sprites(layer, x + layer.x, y + layer.y)
        elif isinstance(layer, displayio.TileGrid) and not layer.hidden:
            yield layer, x + layer.x, y + layer.y


def lines(simulator):
    """Each visible text, and the box round its letters."""
    font = simulator.app.parts.view.art.load("font", True)[0]
    view = simulator.app.parts.view
    banner_top = view.art.metrics.height - view.art.metrics.bar * bool(len(view.banner))
    for grid, x, y in sprites(simulator.device.display.root_group):
        if grid.bitmap is font and (y < banner_top or grid in view.banner or not len(view.banner)):
            padded = "".join(chr(grid[at] + FIRST_CODE) for at in range(grid.width))
            if words := padded.strip(" "):
                left = x + padded.index(words) * grid.tile_width
                yield words, (left, y, left + len(words) * grid.tile_width, y + grid.tile_height)


def shown(simulator):
    return " ".join(words for words, _ in lines(simulator))
