class Chance:
    """Our own generator, so that one seed gives one match everywhere.

    L'Ecuyer's three combined 16-bit generators: no value outgrows a small integer.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._a = seed % 32362 + 1
        self._b = (seed // 32362 + self._a * 7919 + stream * 613) % 31726 + 1
        self._c = (self._b * self._b + self._a) % 31656 + 1

    def below(self, limit: int) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % 32362 * limit // 32362

    def shuffled(self, count: int) -> list[int]:
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
