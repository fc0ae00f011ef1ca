"""Settings, and the owner's tools."""

from exacto.draw.text import AFTER
from exacto.screens import Go
from exacto.screens.menu import Menu
from exacto.settings import PIN, SETTINGS, TEXT

ON_MENU = [setting for setting in SETTINGS if setting.label]
TOOLS = (
    ("Remove a score", "remove_score"),
    ("Reset scores", "reset_scores"),
    ("Play counts", "counts"),
    ("Test buttons", "self_check"),
    ("Open USB", ""),
)


class Operator(Menu):
    heading = "Settings"
    value_columns = 6

    def rows(self) -> list[tuple[str, str]]:
        settings = self.app.settings
        return [
            (one.label, AFTER if one.allowed in (TEXT, PIN) else one.words(settings[one.name]))
            for one in ON_MENU
        ] + [(label, AFTER) for label, _ in TOOLS]

    def choose(self, at: int) -> Go | None:
        app, back = self.app, Go("operator", at)
        if at >= len(ON_MENU):
            screen = TOOLS[at - len(ON_MENU)][1]
            if screen:
                return Go(screen, back)
            app.saves.guards["usb_open"] = 1
            app.restart()
            return None
        setting = ON_MENU[at]
        if setting.allowed == TEXT:
            return Go("rename", back)
        if setting.allowed == PIN or (setting.name == "kiosk" and not app.settings["pin"]):
            return Go("new_pin", back)
        app.settings[setting.name] = setting.after(app.settings[setting.name])
        app.device.backlight(app.settings["brightness"])
        if setting.name == "kiosk":
            app.restart()  # USB opens and closes only at start-up
        elif setting.name in ("players", "level", "first_to"):
            app.use_default_match()
        return None

    def leave(self) -> None:
        self.app.saves.commit()
