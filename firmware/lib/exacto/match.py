"""The public name for playing a match. See docs/formats.md."""

from exacto.rules.match import ROUNDS, Match

__all__ = ["ROUNDS", "Match"]
