"""What a page says, from the same .po files as the game."""

from markupsafe import Markup, escape

from exacto.words import ENGLISH
from exacto_tools.payload.words import catalogues


class Wording:
    def __init__(self, code: str) -> None:
        messages = [] if code == ENGLISH else list(catalogues.read_checked(code))
        self._translations = {
            (message.context, message.id): catalogues.forms(message.string)[0]
            for message in messages
            if catalogues.is_translated(message)
        }

    def on_page(self, english: str, **values: object) -> Markup:
        """Neither a translation nor a value is taken for HTML, unless a template made it."""
        return escape(self._translations.get((catalogues.PAGE, english), english)) % values

    def on_screen(self, english: str) -> str:
        """The game's own words, so that a page names each menu as the device does."""
        return self._translations.get((None, english), english)
