"""Decides what is in memory. No screen knows that the heap cannot hold the whole game.

The loop always stays. A screen's code is loaded when it opens, and goes when the next one does.
What stays longer, to make a change of screen quick, is in docs/architecture.md.
"""

import sys

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from exacto.devices.contract import Device

# The bytes that must be free, once the loop has loaded:
_ROOM_FOR_EVERYTHING = 150000  # for nothing ever to go
_ROOM_FOR_A_MATCH = 50000  # for a match's code to stay
_ROOM_TO_COMPILE = 25000  # more, on a drive that holds source
_ROOM_AHEAD = 16000  # free just then, to load a screen before it is asked for

# These are loaded ahead where there is room, and then nothing need go when one of them opens.
_CHOOSING = ("play.handover", "play.pause", "play.turn")
# Code that a screen imports for one step of a movement.
_FOR_ONE_STEP = ("draw.back", "draw.lay_on", "draw.laying", "draw.miss", "widgets.cheer")

_TABLE = "exacto.draw.table"
_STRIP_BITS = 8 * 320


class Memory:
    def __init__(self, device: "Device") -> None:
        self.table: Any = None  # once it is built, and until a screen opens that is not on it
        self.ahead: list[str] = []  # screens for the loop to load, while nothing else happens
        self._device = device
        self._screen = ""
        self._room = device.free_heap()

    def keep_the_loop(self) -> None:
        """All that is loaded now stays for good. The room that is left decides what else may."""
        to_compile = _ROOM_TO_COMPILE if __file__.endswith(".py") else 0
        self._room = self._device.free_heap() - to_compile
        if self._room >= _ROOM_FOR_A_MATCH:
            self.load("widgets.grid")  # a match's code would leave no gap for its longest function
        self._always = self._kept = set(sys.modules)

    def screen_class(self, name: str, from_the_table: bool) -> "Any":
        """The class that a `Go` names. Other code is unloaded to make room for it."""
        last, self._screen, has_room = self._screen, name, self._room >= _ROOM_FOR_A_MATCH
        if not (name.startswith("play.") and last.startswith("play.")):
            self._kept = self._always
        elif from_the_table and has_room:
            self._kept = set(sys.modules)
        was_loaded = "exacto.screens." + name in sys.modules
        between_menus = has_room and _is_a_menu(name) and _is_a_menu(last)
        if not (between_menus or (was_loaded and name in _CHOOSING)):
            self.keep_only(self._kept)
        try:
            module = self.load("screens." + name)
        except MemoryError:  # there are bytes enough, but the table lies strewn among them
            self.drop_table()
            module = self.load("screens." + name)
        words = name.split(".")[-1].split("_")
        kind = getattr(module, "".join([word[0].upper() + word[1:] for word in words]))
        if not kind.on_table:
            self.drop_table()
            if was_loaded:  # or the new scene would be strewn among the last one's remains
                self._device.collect_garbage()
        self.ahead = []
        if name in _CHOOSING:
            self.ahead = ["play.reveal"] * has_room + ["play.pause", "play.turn"]
        elif name == "menus.title" and has_room:
            self.ahead = ["menus.new_match"]
        return kind

    def load_ahead(self, screen: str) -> None:
        """So that the press that opens it need not wait for its code."""
        is_loaded = "exacto.screens." + screen in sys.modules
        if not is_loaded and self._device.free_heap() >= _ROOM_AHEAD:
            __import__("exacto.screens." + screen)

    def tidy(self) -> None:
        """Collects garbage in a pause. A small heap first unloads a finished step's code."""
        if self._room < _ROOM_FOR_A_MATCH:
            _unload(["exacto." + name for name in _FOR_ONE_STEP])
        self._device.collect_garbage()

    def drop_table(self) -> None:
        if self.table:
            self.table.scene.clear()  # the display may still hold it
        self.table = None

    def load(self, name: str) -> object:
        name = "exacto." + name
        if name not in sys.modules:
            self._device.collect_garbage()  # or the new code would be strewn among the garbage
            __import__(name)
        return sys.modules[name]

    def keep_only(self, kept: set[str]) -> None:
        """An object keeps its own code alive, so that code goes only with the last such object."""
        if self._room >= _ROOM_FOR_EVERYTHING:
            return
        in_use = _TABLE if self.table else ""  # or the next screen would load a second copy
        _unload([name for name in sys.modules if name not in kept and name != in_use])


def _is_a_menu(screen: str) -> bool:
    """How to play does not count as one, since it needs most of a match's code."""
    return screen.startswith("menus.") and screen != "menus.how_to"


def _unload(names: "Iterable[str]") -> None:
    for name in names:
        if sys.modules.pop(name, None):
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)


def strips(width: int, height: int, colours: int) -> list[displayio.Bitmap]:
    """Blank bitmaps that add up to this size. Each is small, as the heap never joins its gaps."""
    bits = 1 if colours <= 2 else 2 if colours <= 4 else 4
    rows = -(-height // (1 + width * height * bits // _STRIP_BITS))
    made = []
    while height:
        try:
            made.append(displayio.Bitmap(width, min(rows, height), colours))
            height -= made[-1].height
        except MemoryError:
            if rows == 1:
                raise
            rows //= 2
    return made
