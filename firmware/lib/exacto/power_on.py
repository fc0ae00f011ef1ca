"""The order in which the game comes up: the logo, the whole title, and then all the rest.

CircuitPython collects garbage after every import, so each takes 5 to 20 ms. That is why each
step imports only what it needs.
"""

import sys

from exacto.draw.art import Art
from exacto.draw.metrics import is_for_fingers
from exacto.draw.scene import Scene
from exacto.memory import Memory
from exacto.screens.title_scene import TitleScene, draw_masthead
from exacto.words import message, open_words, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.devices.contract import Device
    from exacto.storage.saves import Saves
    from exacto.widgets.ui import Ui

_NEWER_SAVES = message(
    "The saves are from a newer Exacto. Until you update, nothing is saved and USB stays open."
)
_NO_SAVE_FILE = message("The save file is missing or cannot be used.")

# How the names of the modules that only start-up needs begin, after "exacto.".
_FOR_OPENING_SAVES = ("devices.", "storage.finding", "storage.opening", "storage.tallies")
_FOR_THE_TITLE = (
    "power_on",
    "screens.title_scene",
    "storage.setting_",
    "storage.settings_",
    "widgets.marker",
)
_THE_LOOP = ("app", "parts", "screens.menus", "screens.play")  # with all that they import


def _kind_of_ui(for_fingers: bool) -> "type[Ui]":
    if for_fingers:
        from exacto.widgets.touch_ui import TouchUi

        return TouchUi
    from exacto.widgets.button_ui import ButtonUi

    return ButtonUi


class PowerOn:
    def __init__(self, device: "Device") -> None:
        """Shows the logo."""
        width, height = device.display.width, device.display.height
        self.device = device
        self.stem = "%s/boards_data/%dx%d" % (device.drive, width, height)
        self.scene = Scene(Art(self.stem + ".art", width, height))
        device.display.root_group.append(self.scene.group)  # which redraws only what is added
        self.for_fingers = is_for_fingers(device.features, width, height)
        draw_masthead(self.scene, self.for_fingers)
        device.display.refresh()

    def draw_title(self, saves: "Saves") -> None:
        """Reads the settings, since they and the saves decide what the title offers."""
        self.memory = Memory(self.device)
        self._let_go(_FOR_OPENING_SAVES)  # now, so that the settings' reader takes their place
        from exacto.system.cues import Cues

        kind_of_ui = _kind_of_ui(self.for_fingers)

        self.saves = saves
        self._claim_flash_cache()
        self._read_settings()
        self.device.collect_garbage()  # a title strewn among garbage leaves no gap for the names
        self.device.backlight(self.settings["brightness"])
        self.ui = kind_of_ui(self.device, self.scene, Cues(self.device, self.settings))
        self.title = TitleScene(self.ui, self.scene, self.settings, saves)
        self.device.display.refresh()

    def build_app(self) -> "App":
        self._meet_every_name()  # first, while the heap's gaps are at their largest
        self.device.start_extras()
        for module in _THE_LOOP:
            self.memory.load(module)
        self.memory.keep_the_loop()
        from exacto.app import App
        from exacto.parts import Parts

        return App(Parts(self.device, self.memory, self.ui, self.saves, self.settings, self.stem))

    def open_first_screen(self, app: "App") -> None:
        from exacto.rules.deck import DeckError
        from exacto.storage.new_week import drop_collected
        from exacto.system.flow import Go

        drop_collected(self.device.drive, self.saves)
        if self.settings["kiosk"]:
            self.device.watch(True)
        heading = tr("Check settings") if self.problems else tr("Saved data")
        self.problems += self._trouble_with_saves()
        if self.settings["test_card"]:  # before any notice, since no button may work
            app.open(Go("staff.test_card"))
        elif self.problems:
            app.open(Go("menus.notice", heading, self.problems))
        else:
            app.open(Go("menus.title", self.title))
        self.saves.usb_open = 0  # good for one start only
        self.settings.save()
        self.saves.commit()
        if not self.saves.journal.in_nvm.save_number:  # a new id must outlive the drive
            self.saves.journal.catch_up()
        try:  # last, as a save needs some of the room that the table takes
            app.parts.table()
        except DeckError as error:
            app.report(error)

    def _read_settings(self) -> None:
        from exacto.storage import settings_file
        from exacto.storage.setting_table import NO_WAY_BACK_IN

        device = self.device
        open_words(device.drive)
        self.settings, self.problems = settings_file.load(device.drive, self.saves)
        if self.settings["kiosk"] and not device.chip.safe_mode:
            self.settings.values["kiosk"] = 0
            self.problems.append(tr(NO_WAY_BACK_IN))

    def _trouble_with_saves(self) -> list[str]:
        if self.saves.journal.newer:
            return [tr(_NEWER_SAVES)]
        names = sorted(set(self.saves.damaged.values()))
        trouble = [tr("Damaged, and so cleared: %s") % tr(name) for name in names]
        file, has_blocks = self.device.file, self.saves.journal.in_file.starts
        if self.device.chip.file_blocks and not (has_blocks and file.is_sound):
            trouble.append(tr("%s Install the game again.") % tr(_NO_SAVE_FILE))
        return trouble

    def _claim_flash_cache(self) -> None:
        """An external flash chip's driver takes 4 KB of RAM at its first erase, and keeps them.

        Later, the heap leaves no such RAM. Without it, every erase also wears one spare block.
        """
        journal = self.saves.journal
        if journal.in_file.appends and journal.can_write_file():
            journal.save({})

    def _meet_every_name(self) -> None:
        self._let_go(_FOR_OPENING_SAVES + _FOR_THE_TITLE)
        # CircuitPython keeps every name that it meets, in a table that grows by 7.7 KB at the
        # 1,261st. A heap in play has no gap for that, so it meets them all now.
        self.memory.load("names")
        self._let_go(("names",))

    def _let_go(self, starts: tuple[str, ...]) -> None:
        ours = [name for name in sys.modules if name.startswith("exacto.")]
        gone = {name for start in starts for name in ours if name.startswith("exacto." + start)}
        self.memory.keep_only(set(sys.modules) - gone)
