from exacto.screens import Go
from exacto.screens.wheel import Wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class NewPin(Wheel):
    """Typed twice: a slip would lock the owner out."""

    def __init__(
        self, app: "App", back: Go, first_try: str = "", heading: str = "Choose a PIN"
    ) -> None:
        self.app = app
        self.back = back
        self.first_try = first_try
        self.heading = heading

    def finish(self, typed: str | None) -> Go:
        if typed is None:
            return self.back
        if not self.first_try:
            return Go("new_pin", self.back, typed, "The PIN again")
        if typed != self.first_try:
            return Go("new_pin", self.back, "", "No match: retry")
        self.app.settings["pin"] = typed
        self.app.saves.commit()
        return self.back
