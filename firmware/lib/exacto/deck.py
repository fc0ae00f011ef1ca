"""The public name for reading deck files. See docs/formats.md."""

from exacto.rules.deck import BOARDS, CIRCLES, DeckError, DeckFile, points
from exacto.rules.setup import LEVELS

__all__ = ["BOARDS", "CIRCLES", "LEVELS", "DeckError", "DeckFile", "points"]
