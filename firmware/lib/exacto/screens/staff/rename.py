"""The café's name, which the title shows."""

from exacto.draw.text import TICK, UNDO
from exacto.screens.wheel import CAPITALS, DIGITS, Wheel
from exacto.storage.setting_table import NAME_LENGTH
from exacto.system.destination import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.settings import Settings
    from exacto.widgets.ui import Ui

_ACCENTED = "áàâäæçéèêëíìîïñóòôöœßúùûüÿÁÀÂÄÇÉÈÊÍÎÑÓÔÖŒÚÜ"
_LETTERS = TICK + CAPITALS + " " + CAPITALS.lower() + _ACCENTED + DIGITS + "'&-.!" + UNDO


class Rename(Wheel):
    NEEDS = ("settings",)

    def __init__(self, ui: "Ui", settings: "Settings") -> None:
        # Translators: %s is a tick, which ends the name.
        heading = tr("Name, then %s") % TICK
        super().__init__(ui, heading, _LETTERS, NAME_LENGTH, Go("staff.operator", "name"))
        self.settings = settings
        self.typed = settings["name"][:NAME_LENGTH]

    def finish(self, typed: str) -> Go:
        self.settings.change("name", typed.strip())
        self.settings.save()
        return self.back
