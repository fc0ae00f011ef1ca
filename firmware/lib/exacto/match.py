"""The public name for playing a match. See docs/formats.md."""

from exacto.rules import match
from exacto.rules.deck import DeckFile
from exacto.rules.match import ROUNDS
from exacto.rules.setup import Setup

__all__ = ["ROUNDS", "Match"]


class Match(match.Match):
    def __init__(
        self, file: DeckFile, seed: int, seats: list[int], level: int, first_to: int = 0
    ) -> None:
        super().__init__(file, seed, Setup(list(seats), level, first_to))
