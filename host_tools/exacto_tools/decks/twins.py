"""Tell which fronts a player would take for one pattern."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from exacto.rules.deck import CIRCLES
from exacto_tools.decks.check import mirrorings
from exacto_tools.decks.layout import Board


def twins(these: ArrayLike, those: ArrayLike, board: Board) -> NDArray[np.bool_]:
    """A row for each of `these` fronts, and a column for each of `those`.

    Two fronts are twins if, under some mirroring, every circle of each lies within one
    diameter of a circle of the other.
    """
    rows, columns = (
        np.array(fronts, np.int64).reshape(-1, CIRCLES, 2) for fronts in (these, those)
    )
    reach = (2 * board.radius + 1) ** 2
    # Axes: circle, row. numpy is quickest with the long axis last.
    xs, ys = np.ascontiguousarray(rows.T, np.int32)
    found = np.zeros((len(rows), len(columns)), np.bool_)
    for column, ways in enumerate(mirrorings(columns, board.width, board.height).astype(np.int32)):
        # Axes: mirroring, the column's circle, the row's circle, row.
        across, down = ways[:, :, 0, None, None] - xs, ways[:, :, 1, None, None] - ys
        near = across**2 + down**2 <= reach
        both_ways = near.any(axis=1).all(axis=1) & near.any(axis=2).all(axis=1)
        found[:, column] = both_ways.any(axis=0)
    return found
