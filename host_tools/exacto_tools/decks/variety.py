"""How much a match repeats itself: in its fronts, its hole distances and its answers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exacto.rules.deal import Deal
from exacto.rules.geometry import SQUARE
from exacto_tools.decks.check import Integers, mirrorings
from exacto_tools.decks.contents import Contents
from exacto_tools.decks.matches import Matches
from exacto_tools.decks.twins import twins

MATCHES = 1000


class Variety(NamedTuple):
    twins: float  # share of rounds whose front is a twin of another board's in that match
    distance: int  # the hole distance, in pixels, that some one match has most often
    distance_rounds: int  # how often, counting those within a pixel of it
    rank: int  # the commonest answer is the nth shortest pair, counting from 1
    rank_share: float


def variety(contents: Contents, matches: Matches, level: str) -> Variety:
    """Over the matches with seeds 1 to MATCHES."""
    played = [matches.rounds(level, seed) for seed in range(1, MATCHES + 1)]
    # Axes: match, round, centre, xy.
    circles = np.array([[deal.circles for deal in deals] for deals in played])
    holes = np.array([[deal.holes for deal in deals] for deals in played])
    pairs, spans = (_lengths(centres, contents.board.aspect) for centres in (circles, holes))

    repeats = (abs(spans - spans.swapaxes(1, 2)) <= 1).sum(axis=-1)
    by_rank = np.bincount((pairs < spans - 1).sum(axis=-1).ravel())
    return Variety(
        _twin_share(contents, level, played),
        round(float(spans.flat[repeats.argmax()])),
        int(repeats.max()),
        int(by_rank.argmax()) + 1,
        float(by_rank.max() / by_rank.sum()),
    )


def _lengths(centres: Integers, aspect: int) -> NDArray[np.float64]:
    first, second = np.triu_indices(centres.shape[2], 1)
    steps = (centres[:, :, first] - centres[:, :, second]) * (1, aspect / SQUARE)
    return np.sqrt((steps**2).sum(axis=-1))


def _twin_share(contents: Contents, level: str, played: Sequence[Sequence[Deal]]) -> float:
    """Both rounds of a pair of twins count. A board that comes up again is no twin of itself."""
    boards = [board for deck in contents.decks[level] for board in enumerate(deck)]
    fronts = np.array([faces.circles for _, faces in boards])
    alike = twins(fronts, fronts, contents.board)
    np.fill_diagonal(alike, False)

    # A deal names its board but not its deck, so the circles must tell.
    stored = {
        (boards[at][0], frozenset(map(tuple, circles))): at
        for at, ways in enumerate(mirrorings(fronts, *contents.board[:2]).tolist())
        for circles in ways
    }
    shown = np.array(
        [[stored[deal.front, frozenset(deal.circles)] for deal in deals] for deals in played]
    )
    return float(alike[shown[:, :, None], shown[:, None, :]].any(axis=-1).mean())
