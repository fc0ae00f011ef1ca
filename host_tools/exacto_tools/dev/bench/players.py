"""How often robots, helped players and blind strategies are right, on the shipped decks."""

import cmath
import math
from collections.abc import Callable, Iterator

from exacto.match import Match
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.deck import LEVELS, DeckFile
from exacto.rules.setup import PERSON
from exacto_tools.dev.bench.fairness import TABLES, wins
from exacto_tools.disk.paths import BOARDS_DATA

Pair = tuple[int, int]
Strategy = Callable[[Deal, Chance], Pair]


def looking(strength: int, helped: bool = False) -> Strategy:
    def choose(deal: Deal, chance: Chance) -> Pair:
        given = deal.given() if helped else None
        pairs = [pair for pair in deal.untried() if given is None or given in pair]
        return robot.choose(deal.circles, deal.holes, deal.aspect, pairs, strength, chance)

    return choose


def _line(places: list[tuple[int, int]], pair: Pair = (0, 1)) -> complex:
    return complex(*places[pair[0]]) - complex(*places[pair[1]])


def _most_parallel(deal: Deal, _: Chance) -> Pair:
    def slant(pair: Pair) -> float:
        return abs(math.sin(cmath.phase(_line(deal.circles, pair) / _line(deal.holes))))

    return min(deal.untried(), key=slant)


ROBOTS = {f"robot {strength + 1}": looking(strength) for strength in range(len(robot.BLUR))}
BLIND: dict[str, Strategy] = {
    "longest pair": lambda deal, _: max(deal.untried(), key=lambda p: abs(_line(deal.circles, p))),
    "shortest pair": lambda deal, _: min(deal.untried(), key=lambda p: abs(_line(deal.circles, p))),
    "most parallel": _most_parallel,
    "favourite colour": lambda _, chance: (0, 1 + chance.below(7)),
}


def first_guess_rate(file: DeckFile, level: int, strategy: Strategy, deals: int) -> float:
    chance = Chance(7)
    dealt = (Match(file, seed, [PERSON, PERSON], level).deal for seed in range(deals))
    return sum(deal.fits(*strategy(deal, chance)) for deal in dealt) / deals


def measure() -> Iterator[str]:
    for path in sorted(BOARDS_DATA.glob("*.deck")):
        file, levels = DeckFile(str(path)), range(len(LEVELS))
        yield f"First guesses right at {path.stem} ({' / '.join(LEVELS)}; 2000 deals, desktop):"
        for name, strategy in (ROBOTS | {"robot 1, helped": looking(0, True)} | BLIND).items():
            rates = (first_guess_rate(file, level, strategy, 2000) for level in levels)
            yield f"  {name}: {' / '.join(f'{rate:.0%}' for rate in rates)}"
        yield "Matches won, of 1000, where robot 2 uses all that the screen shows:"
        for words, seats in TABLES.items():
            shares = (
                " : ".join(map("{:.0%}".format, wins(file, at, seats, 1000))) for at in levels
            )
            yield f"  {words}: {' / '.join(shares)}"
