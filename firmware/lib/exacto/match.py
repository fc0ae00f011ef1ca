"""The public name for playing a match. See docs/formats.md."""

from exacto.rules.match import Match

__all__ = ["Match"]
