"""Verify the guarantee in exact integers.

Nothing here comes from the solver, not even a constant, so a slip there cannot hide itself.
"""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from exacto_tools.decks.contents import Contents, Faces

# The margin in board-millimetres, and the fewest distinct hole distances in a deck.
RULES = {"easy": (8, 3), "normal": (5, 5), "hard": (3, 15)}
BOARD_MM = 90  # limits are in 1/90 pixel, which makes every margin a whole number
MIRRORS = {
    "as stored": (False, False),
    "mirrored across": (True, False),
    "mirrored down": (False, True),
    "mirrored both ways": (True, True),
}

Integers = NDArray[np.int64]


def faults(contents: Contents) -> Iterator[str]:
    """Every way in which the file breaks the guarantee."""
    width, height, radius = contents.board
    if not (radius and 2 * width <= contents.screen[0] and height <= contents.screen[1]):
        yield "two {}x{} boards with circles of radius {} do not suit a {}x{} screen".format(
            *contents.board, *contents.screen
        )
    for level, decks in contents.decks.items():
        for number, deck in enumerate(decks, 1):
            for board, faces in enumerate(deck, 1):
                for fault in _board_faults(faces, width, height, radius):
                    yield f"{level} deck {number}, board {board}: {fault}"
            for fault in _pairing_faults(deck, level, width, height):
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


def _pairing_faults(deck: list[Faces], level: str, width: int, height: int) -> Iterator[str]:
    millimetres, fewest = RULES[level]
    margin = max(3 * BOARD_MM, millimetres * width)
    fronts = _squared_pairs(np.array([faces.circles for faces in deck], np.int64), width, height)
    backs = _squared_pairs(np.array([faces.holes for faces in deck], np.int64), width, height)

    # Axes: front, back, the front's mirroring, the back's, pair. Colours only rename the pairs.
    pairs, holes = fronts[:, None, :, None, :], backs[None, :, None, :, :]
    right = _compare_miss(pairs, holes, BOARD_MM // 2) <= 0
    too_near = ~right & (_compare_miss(pairs, holes, margin) < 0)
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
                f"{margin / BOARD_MM:.1f} px"
            )

    distinct: list[np.int64] = []
    for squared in np.sort(backs[:, 0, 0]):
        # Closer than a pixel, two distances could share an answer.
        if not distinct or _compare_miss(squared, distinct[-1], BOARD_MM) > 0:
            distinct.append(squared)
    if len(distinct) < fewest:
        yield f"backs: {len(distinct)} distinct hole distances, where {fewest} are needed"


def mirrorings(centres: Integers, width: int, height: int) -> Integers:
    """From axes (board, centre, xy) to (board, mirroring, centre, xy), as the device deals."""
    flipped = np.array([width - 1, height - 1]) - centres
    return np.stack([np.where(flips, flipped, centres) for flips in MIRRORS.values()], axis=1)


def _squared_pairs(centres: Integers, width: int, height: int) -> Integers:
    dealt = mirrorings(centres, width, height)
    first, second = np.triu_indices(centres.shape[1], 1)
    return ((dealt[:, :, first] - dealt[:, :, second]) ** 2).sum(axis=-1)


def _compare_miss(a: Integers | np.int64, b: Integers | np.int64, limit: int) -> Integers:
    """The sign of |sqrt(a) - sqrt(b)| - limit / 90, found by squaring twice.

    With one-byte coordinates the largest term is 4.5e18, which fits in 64 bits.
    """
    excess = BOARD_MM**2 * (a + b) - limit**2
    return np.where(excess < 0, -1, np.sign(excess**2 - 4 * BOARD_MM**4 * a * b))
