"""Settings, and the owner's tools."""

from exacto.draw.text import AFTER
from exacto.screens import Go
from exacto.screens.menu import Menu
from exacto.storage.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App

ON_MENU = [setting for setting in SETTINGS if setting.label]
EDITORS = {"name": "rename", "pin": "new_pin"}
# Each row's label, and the screen that it opens.
ROWS = [(setting.label, EDITORS.get(setting.name)) for setting in ON_MENU] + [
    ("Remove a score", "remove_score"),
    ("Reset scores", "reset_scores"),
    ("Play counts", "counts"),
    ("Test buttons", "self_check"),
    ("Open USB", None),
]


class Operator(Menu):
    heading = "Settings"
    value_columns = 6

    def __init__(self, app: "App", back_from: str = "") -> None:
        super().__init__(app)
        if back_from:
            self.at = [screen for _, screen in ROWS].index(back_from)

    def rows(self) -> list[tuple[str, str]]:
        rows = [(label, AFTER) for label, _ in ROWS]
        for at, setting in enumerate(ON_MENU):
            if setting.name not in EDITORS:
                rows[at] = (setting.label, setting.words(self.app.settings[setting.name]))
        return rows

    def choose(self, at: int) -> Go | None:
        app, screen = self.app, ROWS[at][1]
        if screen:
            return Go(screen)
        if at >= len(ON_MENU):
            app.saves.guards["usb_open"] = 1
            app.restart()
            return None
        setting = ON_MENU[at]
        if setting.name == "kiosk" and not app.settings["pin"]:
            return Go("new_pin", True)
        app.settings[setting.name] = setting.after(app.settings[setting.name])
        app.device.backlight(app.settings["brightness"])
        if setting.name == "kiosk":
            app.restart()  # USB opens and closes only at start-up
        elif setting.name in ("players", "level", "first_to"):
            app.use_default_match()
        return None

    def leave(self) -> None:
        self.app.saves.commit()
