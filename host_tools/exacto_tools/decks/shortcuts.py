"""How often a player who never judges a distance would win on the first guess."""

from typing import NamedTuple

import numpy as np

from exacto.rules.deck import CIRCLES
from exacto.rules.geometry import SQUARE
from exacto_tools.decks.check import mirrorings
from exacto_tools.decks.contents import Contents


class Shortcuts(NamedTuple):
    """Shares of all deals at one level. A random guess wins 1 in 28."""

    shortest: float
    longest: float
    best_rank: float  # always the nth longest pair, for the n that does best
    parallel: float  # the pair most nearly parallel to the holes
    colours: float  # always the same two stored colours, for the two that do best


def shortcuts(contents: Contents, level: str) -> Shortcuts:
    width, height, _, aspect = contents.board
    on_glass = (1, 1j * aspect / SQUARE)
    first, second = np.triu_indices(CIRCLES, 1)
    answers, ranks, parallel = [], [], []
    for deck in contents.decks[level]:
        circles = np.array([faces.circles for faces in deck])
        holes = mirrorings(np.array([faces.holes for faces in deck]), width, height)
        # Only the back is mirrored here: mirroring the front too gives the same angles again.
        # Axes: front, back, mirroring, pair.
        pairs = ((circles[:, first] - circles[:, second]) @ on_glass)[:, None, None, :]
        gaps = ((holes[:, :, 0] - holes[:, :, 1]) @ on_glass)[None, :, :, None]
        dealt = ~np.eye(len(deck), dtype=bool)
        answer = abs(abs(pairs) - abs(gaps)).argmin(axis=-1)
        answers.append(answer[dealt])
        ranks.append((abs(pairs) < abs(gaps) - 1).sum(axis=-1)[dealt])
        skew = abs(np.sin(np.angle(pairs) - np.angle(gaps)))
        parallel.append((skew.argmin(axis=-1) == answer)[dealt])
    by_rank = np.bincount(np.ravel(ranks), minlength=len(first)) / np.size(ranks)
    by_pair = np.bincount(np.ravel(answers)) / np.size(answers)
    shares = by_rank[0], by_rank[-1], by_rank.max(), np.mean(parallel), by_pair.max()
    return Shortcuts(*map(float, shares))
