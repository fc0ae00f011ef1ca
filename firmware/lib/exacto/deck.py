"""The public name for reading deck files. See docs/formats.md."""

from exacto.rules.deck import DeckError, DeckFile, points

__all__ = ["DeckError", "DeckFile", "points"]
