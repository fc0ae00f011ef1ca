"""What a page says, from the same .po files as the game."""

from markupsafe import Markup, escape

from exacto.words import ENGLISH
from exacto_tools.payload.words import catalogues, codes


class Wording:
    def __init__(self, code: str) -> None:
        messages = [] if code == ENGLISH else catalogues.translated(catalogues.read_checked(code))
        self._translations = {
            (message.context, message.id): catalogues.forms(message.string)[0]
            for message in messages
        }

    def on_page(self, english: str, **values: object) -> Markup:
        """Neither a translation nor a value is taken for HTML, unless a template made it."""
        return escape(self._translations.get((catalogues.PAGE, english), english)) % values

    def on_screen(self, english: str) -> str:
        """The game's own words, so that a page names each menu as the device does."""
        return self._translations.get((None, english), english)


class EveryWording(Wording):
    """For a page that chooses its language in the browser: a span for each."""

    def __init__(self) -> None:
        super().__init__(ENGLISH)
        self._by_code = {code: Wording(code) for code in codes()}

    def on_page(self, english: str, **values: object) -> Markup:
        return Markup().join(
            Markup('<span lang="%s">%s</span>') % (code, wording.on_page(english, **values))
            for code, wording in self._by_code.items()
        )
