"""Settings, and the owner's tools."""

from exacto.draw.text import AFTER
from exacto.screens import Screen
from exacto.storage.setting_table import SETTINGS
from exacto.system.destination import Go
from exacto.widgets.menu import Menu, Row, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.saves import Saves
    from exacto.storage.session import Session
    from exacto.storage.setting_table import Setting
    from exacto.storage.settings import Settings
    from exacto.system.power import Power
    from exacto.widgets.ui import Ui

_EDITORS = {"name": "staff.rename", "pin": "staff.new_pin"}  # for settings that are typed
_MATCH_DEFAULTS = ("players", "level", "first_to")


class Operator(Screen):
    NEEDS = ("settings", "saves", "session", "power")

    def __init__(
        self,
        ui: "Ui",
        settings: "Settings",
        saves: "Saves",
        session: "Session",
        power: "Power",
        back_from: str = "",
    ) -> None:
        """`back_from` is the key of the row to start at."""
        self.settings = settings
        self.saves = saves
        self.session = session
        self.power = power
        rows = [self.row_for(setting) for setting in SETTINGS if setting.label]
        rows += [
            link("remove_score", "Remove a score", Go("staff.remove_score")),
            link("reset_scores", "Reset scores", Go("staff.reset_scores")),
            link("counts", "Play counts", Go("staff.counts")),
            link("self_check", "Test buttons", Go("staff.self_check")),
            Row("open_usb", "Open USB", self.open_usb, lambda: AFTER),
        ]
        self.menu = Menu(ui, "Settings", rows, Go("menus.title"), value_columns=6)
        if back_from:
            self.menu.start_at(back_from)

    def row_for(self, setting: "Setting") -> Row:
        if setting.name in _EDITORS:
            return link(setting.name, setting.label, Go(_EDITORS[setting.name]))
        return Row(
            setting.name,
            setting.label,
            action=self.toggle_kiosk if setting.name == "kiosk" else lambda: self.advance(setting),
            value=lambda: setting.words(self.settings[setting.name]),
        )

    def enter(self) -> "Scene":
        return self.menu.draw()

    def handle(self, button: int) -> Go | None:
        return self.menu.handle(button)

    def leave(self) -> None:
        self.settings.save()

    def advance(self, setting: "Setting") -> None:
        self.settings.change(setting.name, setting.after(self.settings[setting.name]))
        self.power.light()
        if setting.name in _MATCH_DEFAULTS:
            self.session.use_defaults()

    def toggle_kiosk(self) -> Go | None:
        if not self.settings["pin"]:
            return Go("staff.new_pin", True)
        self.settings.change("kiosk", 1 - self.settings["kiosk"])
        self.settings.save()
        self.power.restart()  # USB opens and closes only at start-up
        return None

    def open_usb(self) -> None:
        self.saves.set_usb_open(True)
        self.power.restart()
