from exacto.draw.text import TICK
from exacto.screens import Go
from exacto.screens.wheel import CAPITALS, DIGITS, Wheel
from exacto.storage.settings import NAME_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class Rename(Wheel):
    back_to = Go("operator", "rename")
    heading = "Name, then " + TICK
    letters = TICK + CAPITALS + " " + CAPITALS.lower() + DIGITS + "'&-.!"
    size = NAME_LENGTH

    def __init__(self, app: "App") -> None:
        self.app = app
        self.typed = app.settings["name"]

    def finish(self, typed: str | None) -> Go:
        if typed is not None:
            self.app.settings["name"] = typed.strip()
            self.app.saves.commit()
        return self.back_to
