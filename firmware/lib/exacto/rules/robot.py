"""Computer players. They get what a person sees: the circles, the holes, the pairs not tried."""

from exacto.rules.chance import Chance
from exacto.rules.geometry import length, squared

# By strength: the standard deviation of a judged length, in thousandths of that length.
BLUR = (130, 60, 25)


def choose(
    circles: list[tuple[int, int]],
    holes: list[tuple[int, int]],
    aspect: int,
    untried: list[tuple[int, int]],
    strength: int,
    chance: Chance,
) -> tuple[int, int]:
    def judged(one: tuple[int, int], other: tuple[int, int]) -> int:
        # Three even draws add up to a bell curve whose standard deviation is 100.
        bell = chance.below(201) + chance.below(201) + chance.below(201) - 300
        return length(squared(one, other, aspect)) * (1000 + bell * BLUR[strength] // 100) // 1000

    span = judged(holes[0], holes[1])
    misses = [(abs(judged(circles[a], circles[b]) - span), (a, b)) for a, b in untried]
    _, closest = min(misses)
    return closest
