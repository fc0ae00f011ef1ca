"""A mode brings its own rules and screens, and the rest of the game asks it what to do."""

import sys
from types import ModuleType

import pytest
from looking import shown
from playing import game, start, stored, table

from exacto.rules.deal import Deal
from exacto.rules.match import Match
from exacto.screens import Screen, modes
from exacto.system.flow import Go
from exacto_tools.simulator.player import Player, nearest_miss


class SuddenDeath(Match):
    """The first board wins, and the number of guesses goes into the top ten."""

    SAVED_ID = 200

    def top_ten_entry(self):
        return self.guesses, self.round

    def _settle(self, guess):
        super()._settle(guess)
        self.over = guess.right


class Gong(Screen):
    def enter(self):
        scene = self.ui.scene()
        scene.heading(f"Gong after {self.session.game.guesses}")
        return scene

    def handle(self, button):
        return Go("play.standings")


@pytest.fixture
def new_mode(monkeypatch):
    for name, kind in (("rules.sudden_death", SuddenDeath), ("screens.play.gong", Gong)):
        file = ModuleType(f"exacto.{name}")
        setattr(file, kind.__name__, kind)
        monkeypatch.setitem(sys.modules, file.__name__, file)
    own_screens = {"play.winner": "play.gong"}
    mode = modes.Mode("sudden_death.SuddenDeath", "trophy", "Sudden", screens=own_screens)
    monkeypatch.setattr(modes, "MODES", (*modes.MODES, mode))


def test_a_new_mode_is_offered_saved_resumed_and_ranked(new_mode):
    simulator = start()
    player = Player(simulator)
    player.open("trophy")
    simulator.press("ok ok")
    player.guess(nearest_miss(game(simulator).deal))

    simulator.power_on().press("ok ok")
    assert (type(game(simulator)), game(simulator).guesses) == (SuddenDeath, 1)
    player.finish(Deal.answer)
    assert "Gong after 2" in shown(simulator)
    assert table(stored(simulator)) == [("---", 2, 2)]
    simulator.press("ok ok")
    assert (type(game(simulator)), game(simulator).guesses) == (SuddenDeath, 0)


def test_a_saved_game_of_an_unknown_mode_is_named_and_dropped(new_mode, monkeypatch):
    simulator = start()
    Player(simulator).open("trophy")
    simulator.press("ok")
    monkeypatch.setattr(modes, "MODES", modes.MODES[:-1])
    simulator.power_on().press("ok")
    assert "from a newer Exacto" in shown(simulator) and stored(simulator).games == []


def test_saved_ids_differ_and_never_change():
    ids = {mode.class_name: mode.rules().SAVED_ID for mode in modes.MODES}
    assert len(set(ids.values())) == len(modes.MODES)
    assert ids.items() >= {"Match": 1, "Run": 2, "Closest": 3}.items()
