"""Random numbers that are the same on every machine, Python and numpy."""

from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")


class Dice:
    """SHAKE-128 of a name and a counter. Neither `random` nor numpy promises a stable stream."""

    def __init__(self, *name: int | str) -> None:
        self._name = "/".join(map(str, name))
        self._throws = 0

    def fork(self, *name: int | str) -> "Dice":
        """An independent stream, so that no job depends on which ran before it."""
        return Dice(self._name, *name)

    def _bytes(self, count: int) -> bytes:
        self._throws += 1
        return shake_128(f"{self._name}#{self._throws}".encode()).digest(count)

    def below(self, limit: int) -> int:
        return int.from_bytes(self._bytes(8), "little") % limit

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._bytes(8))

    def noise(self, count: int) -> NDArray[np.uint8]:
        return np.frombuffer(self._bytes(count), np.uint8)
