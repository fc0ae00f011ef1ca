"""What a change should cost: a mode, a screen or a chip is added without editing the others."""

import importlib
import inspect
import subprocess
import sys
from types import ModuleType

import pytest
from playing import game, shown, start, stored

from exacto.devices import chips
from exacto.rules.deal import Deal
from exacto.rules.match import Match
from exacto.screens import Screen, modes
from exacto.system.destination import Go
from exacto_tools.dev.tour import screen_names
from exacto_tools.simulator.player import Player, nearest_miss


class SuddenDeath(Match):
    """A third mode: the first board wins, and the first seat's goes into the top ten."""

    SAVED_ID = 200
    RANKED = True

    def _settle(self, guess):
        super()._settle(guess)
        self.turn, self.over = 0, guess.right


class Gong(Screen):
    NEEDS = ("session",)

    def __init__(self, ui, session):
        self.ui, self.session = ui, session

    def enter(self):
        scene = self.ui.scene()
        scene.heading(f"Gong after {self.session.game.guesses}")
        return scene

    def handle(self, button):
        return Go("play.standings")


@pytest.fixture
def third_mode(monkeypatch):
    for name, kind in (("rules.sudden_death", SuddenDeath), ("screens.play.gong", Gong)):
        file = ModuleType(f"exacto.{name}")
        setattr(file, kind.__name__, kind)
        monkeypatch.setitem(sys.modules, file.__name__, file)
    line = modes.Mode(
        ("exacto.rules.sudden_death", "SuddenDeath"),
        "trophy",
        "Sudden",
        {"play.winner": "play.gong"},
    )
    monkeypatch.setattr(modes, "MODES", (*modes.MODES, line))


def test_a_new_mode_is_offered_saved_resumed_and_ranked(third_mode):
    simulator = start()
    player = Player(simulator)
    player.open("trophy")
    simulator.press("ok ok")
    player.guess(nearest_miss(game(simulator).deal))

    simulator.power_on().press("ok ok")
    assert (type(game(simulator)), game(simulator).guesses) == (SuddenDeath, 1)
    player.finish(Deal.answer)
    assert "Gong after 2" in shown(simulator)
    assert stored(simulator).scores == [("---", 1, 1)]
    simulator.press("ok ok")
    assert (type(game(simulator)), game(simulator).guesses) == (SuddenDeath, 0)


def test_a_saved_game_of_an_unknown_mode_is_named_and_dropped(third_mode, monkeypatch):
    simulator = start()
    Player(simulator).open("trophy")
    simulator.press("ok")
    monkeypatch.setattr(modes, "MODES", modes.MODES[:-1])
    simulator.power_on().press("ok")
    assert "from a newer Exacto" in shown(simulator) and stored(simulator).games == []


def test_saved_ids_differ_and_never_change():
    ids = {mode.rules().__name__: mode.rules().SAVED_ID for mode in modes.MODES}
    assert (
        len(set(ids.values())) == len(ids)
        and ids.items() >= {"Match": 1, "Run": 2, "Closest": 3}.items()
    )


@pytest.fixture(scope="module")
def parts():
    simulator = start()
    yield simulator.app.parts


@pytest.mark.parametrize("name", sorted(screen_names()))
def test_a_screen_is_handed_the_types_that_it_declares(name, parts):
    """mypy cannot see this: NEEDS names the parts as strings."""
    title_case = name.split(".")[1].title().replace("_", "")
    kind = getattr(importlib.import_module(f"exacto.screens.{name}"), title_case)
    handed = [type(getattr(parts, need)).__name__ for need in ("ui", *kind.NEEDS)]
    declared = [one.annotation for one in inspect.signature(kind).parameters.values()]
    assert declared[: len(handed)] == [name.removeprefix("Simulated") for name in handed]


def test_an_unknown_chip_gets_the_cautious_choices():
    chip = chips.named("stm32f405")
    assert not (chip.nvm_appends or chip.light_sleep or chip.watchdog or chip.safe_mode)


@pytest.mark.parametrize(
    ("written", "chip"),
    [
        ("esp32s3", "esp32s"),
        ("ESP32-S2", "esp32s"),
        ("nRF52840", "nrf52840"),
        ("rp2350a", "rp2"),
        ("samd51j19", "samd51"),
        ("samd21g18", "unknown"),
        ("ESP32-C3", "unknown"),
    ],
)
def test_a_chip_is_known_by_circuitpythons_name_for_it(written, chip):
    assert chips.named(written).name == chip


@pytest.mark.parametrize(
    "first", ["exacto.draw.scene", "exacto.screens.parts", "exacto_tools.simulator.player"]
)
def test_blinka_is_quiet_and_strict_whatever_is_imported_first(first):
    program = f"""
import {first}, exacto_tools.simulator.machine, displayio
try:
    displayio.Bitmap(1, 1, 2).fill(2)
except ValueError:
    print("refused")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("refused\n", "")


def test_every_screen_works_when_its_code_is_loaded_anew_each_time():
    """As in a small heap. A class that is loaded twice is not the same class."""
    program = """
import sys
from exacto_tools.dev.tour import every_screen
from exacto_tools.simulator.machine import Drawing, Simulator
simulator = Simulator("pybadge", seed=1, drawing=Drawing.NONE)
simulator.device.heap_free = 0
print(len(list(every_screen(simulator))) > 50, "exacto.screens.play.turn" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True False\n", "")


def test_a_new_mode_can_be_offered_in_a_matchs_set_up(third_mode):
    modes.MODES[-1].entry = "play"
    simulator = start()
    assert "trophy" not in simulator.screen.card.keys
    for key in ("play", *["mode"] * (len(modes.under("play")) - 1), "start"):
        Player(simulator).open(key)
    assert type(game(simulator)) is SuddenDeath
