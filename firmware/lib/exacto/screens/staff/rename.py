"""The café's name, which the title shows."""

from exacto.draw.text import TICK, UNDO
from exacto.screens.wheel import CAPITALS, DIGITS, Wheel
from exacto.storage.setting_table import NAME_LENGTH
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts

_ACCENTED = "áàâäæçéèêëíìîïñóòôöœßúùûüÿÁÀÂÄÇÉÈÊÍÎÑÓÔÖŒÚÜ"
_LETTERS = TICK + CAPITALS + " " + CAPITALS.lower() + _ACCENTED + DIGITS + "'&-.!" + UNDO


class Rename(Wheel):
    def __init__(self, parts: "Parts") -> None:
        # Translators: %s is a tick, which ends the name.
        heading = tr("Name, then %s") % TICK
        super().__init__(parts, heading, _LETTERS, NAME_LENGTH, Go("staff.operator", "name"))
        self.settings = parts.settings
        self.typed = self.settings["name"][:NAME_LENGTH]

    def finish(self, typed: str) -> Go:
        self.settings.change("name", typed.strip())
        self.settings.save()
        return self.back
