from exacto.screens import Go
from exacto.screens.wheel import Wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class NewPin(Wheel):
    """Typed twice: a slip would lock the owner out."""

    back_to = Go("operator", "new_pin")
    heading = "Choose a PIN"
    first_try = ""

    def __init__(self, app: "App", for_kiosk: bool = False) -> None:
        self.app = app
        self.for_kiosk = for_kiosk

    def finish(self, typed: str | None) -> Go | None:
        app = self.app
        if typed is None:
            return self.back_to
        if typed != self.first_try:
            self.heading = "No match: retry" if self.first_try else "The PIN again"
            self.first_try, self.typed = "" if self.first_try else typed, ""
            app.show(self.enter())
            return None
        app.settings["pin"] = typed
        if self.for_kiosk:
            app.settings["kiosk"] = 1
            app.restart()
        app.saves.commit()
        return self.back_to
