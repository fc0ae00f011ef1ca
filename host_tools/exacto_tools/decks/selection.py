"""Choose the boards of all a level's decks together, since one match meets most of them."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from exacto.rules.deck import BOARDS, CIRCLES
from exacto_tools.decks.check import Integers
from exacto_tools.decks.fronts import Front
from exacto_tools.decks.layout import Board
from exacto_tools.decks.problem import PIXEL
from exacto_tools.decks.twins import twins

RANKS = comb(CIRCLES, 2)

# What a front is charged, on the scale of its bareness.
PER_TWIN = 14  # in another deck
PER_OWN_TWIN = 10
PER_REPEAT = 1_000_000  # its deck has the same shape, perhaps moved or turned
BIAS_WEIGHT = 10  # if its answers' ranks have an even share; it grows with the cube

ALIKE = 2 * PIXEL  # no pair differs by more in two fronts of one shape
FEWEST_BACKS = 2  # with one distance: a helped player is dealt a second back
EXTRA_BACKS = 2  # the most that a distance gets beyond an even share
PASSES = 4  # the first decks choose again once they can see the last


class Stock(NamedTuple):
    """Hole distances and fronts for one deck."""

    distances: Sequence[int]
    fronts: list[Front]


def select(pools: Sequence[Stock], board: Board) -> list[Stock]:
    """A distance and a front for each board: well spread, few twins, and answers at all ranks."""
    decks = [_Deck(pool, board) for pool in pools]
    for _ in range(PASSES):
        for deck in decks:
            others = [other for other in decks if other is not deck]
            deck.choose_fronts(others)
            deck.share_backs(others)
    return [deck.result() for deck in decks]


class _Deck:
    def __init__(self, pool: Stock, board: Board) -> None:
        self.pool = pool
        self.board = board
        # By front in the pool.
        distances, fronts = pool
        self.circles = np.array([front.circles for front in fronts], np.int64)
        self.bareness = np.array([front.bareness for front in fronts], np.int64)
        self.ranks = np.array([front.ranks(distances, board.aspect) for front in fronts], np.int64)
        self.shapes = np.array([front.pair_lengths(board.aspect) for front in fronts], np.int64)
        self.chosen: list[int] = []
        self.backs = [at % len(pool.distances) for at in range(BOARDS)]  # each one's distance

    def choose_fronts(self, others: Sequence["_Deck"]) -> None:
        """Take the cheapest fronts one at a time, given what the other decks hold."""
        rivals = [other.circles[at] for other in others for at in other.chosen]
        cost = self.bareness + PER_TWIN * twins(self.circles, rivals, self.board).sum(axis=1)
        self.chosen = []
        for _ in range(BOARDS):
            bias = _prices([*others, self])[self.ranks[:, self.backs]].sum(axis=1) // BOARDS
            best = int(np.argmin(cost + bias))
            self.chosen.append(best)
            cost += PER_OWN_TWIN * twins(self.circles, self.circles[best], self.board)[:, 0]
            cost += PER_REPEAT * (abs(self.shapes - self.shapes[best]).max(axis=1) <= ALIKE)

    def share_backs(self, others: Sequence["_Deck"]) -> None:
        """Give more backs to the distances whose answers fall at rare ranks."""
        distances = range(len(self.pool.distances))
        most = BOARDS // len(distances) + EXTRA_BACKS
        self.backs = list(distances) * FEWEST_BACKS
        while len(self.backs) < BOARDS:
            cost = _prices([*others, self])[self.ranks[self.chosen]].sum(axis=0).tolist()
            open_to = (at for at in distances if self.backs.count(at) < most)
            self.backs.append(min(open_to, key=cost.__getitem__))

    def answers(self) -> Integers:
        """How many pairings of a front and a back have their answer at each rank."""
        return np.bincount(self.ranks[self.chosen][:, self.backs].ravel(), minlength=RANKS)

    def result(self) -> Stock:
        distances, fronts = self.pool
        return Stock([distances[at] for at in self.backs], [fronts[at] for at in self.chosen])


def _prices(decks: Sequence[_Deck]) -> Integers:
    """The charge for an answer at each rank."""
    answers = np.sum([deck.answers() for deck in decks], axis=0)
    even = len(decks) * BOARDS * BOARDS // RANKS
    prices: Integers = BIAS_WEIGHT * answers**3 // even**3
    return prices
