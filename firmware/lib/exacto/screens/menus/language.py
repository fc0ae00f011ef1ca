"""Each language under its own name. A kiosk's guests choose only for their visit."""

from exacto.draw.text import TICK, UNDO
from exacto.screens.menu import Menu, Row
from exacto.system.flow import Go
from exacto.words import ENGLISH, OWN_NAME, in_every_language, speak, spoken, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts


class Language(Menu):
    def __init__(self, parts: "Parts") -> None:
        self.settings = parts.settings
        languages = zip(in_every_language(ENGLISH), in_every_language(OWN_NAME))
        rows = [self.row_for(code, name) for code, name in languages]
        super().__init__(parts, tr("Language"), rows, Go("menus.title"), (TICK, UNDO))
        self.start_at(spoken())

    def row_for(self, code: str, name: str) -> Row:
        mark = TICK if code == spoken() else ""
        return Row(code, name, lambda: self.choose(code), lambda: mark)

    def choose(self, code: str) -> Go:
        speak(code)
        if not self.settings["kiosk"]:
            self.settings.change("language", code)
            self.settings.save()
        return self.back
