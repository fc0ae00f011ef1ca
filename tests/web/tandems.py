"""The simulator, set up as the browser's device is."""

from functools import cache

from exacto.storage.journal import MORE_SCORES, SCORES, SETTINGS
from exacto.storage.opening import open_saves
from exacto.storage.saves import SERIAL, TALLIES
from exacto.system.taps import CALM_MS
from exacto_tools.devices.keys import Tap, Wait
from exacto_tools.simulator.machine import Simulator
from exacto_tools.web.device.chip import Flash
from exacto_tools.web.device.one_memory import OneMemory
from exacto_tools.web.views import views

SEED = 1


@cache
def saves_of(stored, size):
    """What that screen sees of what the browser stores."""
    flash = Flash()
    OneMemory(stored).put_on(flash, size)
    return open_saves(flash)


def meaning(saves):
    """Without the ids, which are random, and the order of a dict, in which Pythons differ."""
    sections = dict(saves.journal.sections)
    for section in (SETTINGS, SERIAL, TALLIES, SCORES, MORE_SCORES):
        sections.pop(section, None)
    return sections, saves.settings, [score[:3] for score in saves.scores]


class LikeTheBrowser(Simulator):
    def __init__(self, view, drawing, **settings):
        super().__init__(views()[view], SEED, drawing=drawing)
        self.device.uid = b""
        self.write_settings(**settings)

    @property
    def saves(self):
        return open_saves(Flash(self.nvm.data))

    @property
    def stored(self):
        """As a browser would store its saves."""
        memory, saves = OneMemory(""), self.saves
        if saves.was_found:
            memory.take(saves.journal.sections, self.info.size)
        return memory.as_stored()

    def load(self, stored):
        """What a browser has stored."""
        self.erase_saves()
        OneMemory(stored).put_on(self.device, self.info.size)

    def tap(self, place):
        self.play([Wait(CALM_MS), Tap(*place)])

    def circle(self, colour):
        picker = self.screen.picker
        return picker.places[picker.colours.index(colour)]
