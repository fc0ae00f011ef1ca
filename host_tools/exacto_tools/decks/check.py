"""Verify the guarantee in exact integers.

Nothing here comes from the solver, not even a constant, so a slip there cannot hide itself.
"""

from collections.abc import Iterator
from itertools import combinations, product
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from exacto_tools.decks.contents import Contents, Faces
from exacto_tools.decks.layout import Board

# The margin in board-millimetres, and the fewest distinct hole distances in a deck.
RULES = {"easy": (8, 3), "normal": (5, 5), "hard": (3, 15)}
BOARD_MM = 90
THOUSANDTHS = 1000  # as a file gives the height of its pixels
# A pixel's width, in units so small that a pixel's height and each margin are whole numbers too.
PIXEL = BOARD_MM * THOUSANDTHS
MIRRORS = {
    "as stored": (False, False),
    "mirrored across": (True, False),
    "mirrored down": (False, True),
    "mirrored both ways": (True, True),
}

Integers = NDArray[np.int64]


def faults(contents: Contents) -> Iterator[str]:
    """Every way in which the file breaks the guarantee."""
    width, height, radius, _ = contents.board
    if not (radius and 2 * width <= contents.screen[0] and height <= contents.screen[1]):
        yield "two {}x{} boards with circles of radius {} do not suit a {}x{} screen".format(
            width, height, radius, *contents.screen
        )
    for level, decks in contents.decks.items():
        for number, deck in enumerate(decks, 1):
            for board, faces in enumerate(deck, 1):
                for fault in _board_faults(faces, width, height, radius):
                    yield f"{level} deck {number}, board {board}: {fault}"
            for fault in _pairing_faults(deck, level, contents.board):
                yield f"{level} deck {number}, {fault}"


def _board_faults(faces: Faces, width: int, height: int, radius: int) -> Iterator[str]:
    for name, centres in (("circle", faces.circles), ("hole", faces.holes)):
        for x, y in centres:
            if not (radius <= x < width - radius and radius <= y < height - radius):
                yield f"the {name} at ({x}, {y}) is not wholly on the board"
        for a, b in combinations(centres, 2):
            if (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 <= (2 * radius + 1) ** 2:
                yield f"the {name}s at {a} and {b} touch"
    # The middle line belongs to neither side, or mirroring could empty a quadrant.
    sides = {(np.sign(2 * x + 1 - width), np.sign(2 * y + 1 - height)) for x, y in faces.circles}
    if not sides >= set(product((-1, 1), repeat=2)):
        yield "a quadrant has no circle"


def _pairing_faults(deck: list[Faces], level: str, board: Board) -> Iterator[str]:
    millimetres, fewest = RULES[level]
    margin = max(3 * PIXEL, millimetres * board.width * PIXEL // BOARD_MM)
    fronts = _squared_pairs(np.array([faces.circles for faces in deck], np.int64), board)
    backs = _squared_pairs(np.array([faces.holes for faces in deck], np.int64), board)

    # Axes: front, back, the front's mirroring, the back's, pair. Colours only rename the pairs.
    pairs, holes = fronts[:, None, :, None, :], backs[None, :, None, :, :]
    right = within(pairs, holes, PIXEL // 2)
    too_near = ~right & within(pairs, holes, margin, strictly=True)
    answers, near_misses = right.sum(axis=-1), too_near.sum(axis=-1)
    broken = (answers != 1) | (near_misses > 0)
    names = list(MIRRORS)
    for front, back in np.argwhere(broken.any(axis=(2, 3))):
        if front != back:
            ways = np.argwhere(broken[front, back])[0]
            case = (front, back, *ways)
            yield (
                f"front {front + 1} ({names[ways[0]]}) with back {back + 1} ({names[ways[1]]}): "
                f"{answers[case]} right pairs, and {near_misses[case]} that miss by less than "
                f"{margin / PIXEL:.1f} px"
            )

    distinct: list[np.int64] = []
    for squared in np.sort(backs[:, 0, 0]):
        # Closer than a pixel, two distances could share an answer.
        if not distinct or not within(squared, distinct[-1], PIXEL):
            distinct.append(squared)
    if len(distinct) < fewest:
        yield f"backs: {len(distinct)} distinct hole distances, where {fewest} are needed"


def mirrorings(centres: Integers, width: int, height: int) -> Integers:
    """From axes (board, centre, xy) to (board, mirroring, centre, xy), as the device deals."""
    flipped = np.array([width - 1, height - 1]) - centres
    return np.stack([np.where(flips, flipped, centres) for flips in MIRRORS.values()], axis=1)


def _squared_pairs(centres: Integers, board: Board) -> Integers:
    """Each pair's squared length on the glass. With one-byte coordinates, none reaches 2e15."""
    dealt = mirrorings(centres, board.width, board.height) * (PIXEL, BOARD_MM * board.aspect)
    first, second = np.triu_indices(centres.shape[1], 1)
    return ((dealt[:, :, first] - dealt[:, :, second]) ** 2).sum(axis=-1)


def within(
    a: Integers | np.int64, b: Integers | np.int64, limit: int, strictly: bool = False
) -> NDArray[np.bool_]:
    """Whether |sqrt(a) - sqrt(b)| <= limit: that is, a is within 2 limit sqrt(b) of b + limit².

    That reach is found in Python's own integers, which cannot overflow, for each b.
    """

    def reach_of(one: int) -> int:
        square = 4 * limit**2 * int(one) - strictly
        return isqrt(square) if square >= 0 else -1

    reach = np.vectorize(reach_of)(b)
    excess = a - b - limit**2
    return np.asarray((excess <= reach) & ((excess >= -reach) | (b < limit**2)))
