"""A page of the site, which has every language in it and chooses one in the browser."""

from exacto.words import ENGLISH
from exacto_tools.pages import look, rendering
from exacto_tools.pages.wording import EveryWording


def render(kind: str, **facts: object) -> bytes:
    """In ASCII, which reads the same whatever encoding a host says that it has."""
    page = rendering.render(kind, EveryWording(), look.for_pages(), ENGLISH, "", **facts)
    return page.decode().encode("ascii", "xmlcharrefreplace")
