"""What a match really shows, as the firmware's own `Match` deals it."""

from functools import cache
from pathlib import Path

from exacto.match import Match
from exacto.rules.deal import Deal
from exacto.rules.deck import LEVELS, DeckFile
from exacto.rules.setup import PERSON


class Matches:
    def __init__(self, path: Path) -> None:
        self._file = _RememberedFile(path)

    def rounds(self, level: str, seed: int) -> list[Deal]:
        """Every round of a match for two."""
        match = Match(self._file, seed, [PERSON, PERSON], LEVELS.index(level))
        deals = []
        while not match.over:
            deals.append(match.deal)
            match.take(0, 1, error=0)  # called right, so even a deck with no answer deals on
        return deals


class _RememberedFile(DeckFile):
    """A device reads a deck for each round, which is slow over thousands of matches."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path))
        self._read_once = cache(super().deck)

    def deck(self, level: int, index: int) -> bytes:
        return self._read_once(level, index)
