"""Whether help makes a match fair, when the others learn all that they can from the screen."""

import math
import random

from exacto.match import Match
from exacto.rules.deal import Deal
from exacto.rules.deck import DeckFile
from exacto.rules.robot import BLUR
from exacto.rules.setup import HELPED, PERSON

Pair = tuple[int, int]
Seat = tuple[int, int]  # its kind, and the strength of the robot whose eye it has

CHILD, HELPED_CHILD, ADULT = (PERSON, 0), (HELPED, 0), (PERSON, 1)
TABLES = {
    "robot 1, robot 2": [CHILD, ADULT],
    "helped robot 1, robot 2": [HELPED_CHILD, ADULT],
    "helped robot 1, the robot 2 after it, the next": [HELPED_CHILD, ADULT, ADULT],
}
BOARD_MM = 90


def wins(file: DeckFile, level: int, seats: list[Seat], matches: int) -> list[float]:
    """Each seat's share of the matches. Those who share a win share its worth."""
    dice, won = random.Random(7), [0.0] * len(seats)
    for seed in range(matches):
        match = Match(file, seed, [kind for kind, _ in seats], level)
        helped_on = None  # the boards on which everyone has seen a circle given
        while not match.over:
            (kind, strength), deal = seats[match.turn], match.deal
            helped_on = deal if kind == HELPED else helped_on
            pairs = deal.untried()
            if deal is helped_on:
                pairs = [pair for pair in pairs if deal.given() in pair]
            match.guess(*_choose(deal, pairs, strength, dice))
        for player in match.winners():
            won[player] += 1 / len(match.winners())
    return [share / matches for share in won]


def _choose(deal: Deal, pairs: list[Pair], strength: int, dice: random.Random) -> Pair:
    """Robot 1 only looks. A stronger one also reads how many mm each miss was off."""

    def judged(length: float) -> float:
        return length * dice.gauss(1, BLUR[strength] / 1000)

    def apart(pair: Pair) -> float:
        return math.dist(deal.circles[pair[0]], deal.circles[pair[1]])

    holes = judged(math.dist(*deal.holes))
    clues = [(holes, holes)]  # a figure for the holes' distance, and the length judged to get it
    for miss in deal.tried if strength else ():
        seen = judged(apart(miss))
        clues.append((seen - deal.error(*miss) * deal.size[0] / (10 * BOARD_MM), seen))
    weights = [1 / seen**2 for _, seen in clues]
    weighted = sum(clue * weight for (clue, _), weight in zip(clues, weights, strict=True))
    span = weighted / sum(weights)
    return min(pairs, key=lambda pair: abs(judged(apart(pair)) - span))
