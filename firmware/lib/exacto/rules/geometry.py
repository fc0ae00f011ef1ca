"""Distances in integers: the device's floats are too coarse to agree with a computer's.

They are those on the glass, counted in widths of a pixel. An `aspect` is a pixel's height over its
width, in thousandths.
"""

SQUARE = 1000
FINE = 64  # lengths are in 64ths of a pixel
# in pixels; no distance on a board is longer
_SHORT = 64
_LONGEST = 511


def upright(product: int, aspect: int) -> int:
    """A product of two heights, as it is on the glass. Two steps keep it a small integer."""
    return product * aspect // SQUARE * aspect // SQUARE


def squared(one: tuple[int, int], other: tuple[int, int], aspect: int = SQUARE) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + upright(down * down, aspect)


def length(square: int) -> int:
    """The root of `square`, in 64ths, by Newton's method. The first guess must not be too low."""
    scaled = square * FINE * FINE
    first_guess = _LONGEST if square > _SHORT * _SHORT else _SHORT  # a near one saves steps
    root = first_guess * FINE
    while root * root > scaled:
        root = (root + scaled // root) // 2
    return root


def within_a_pixel(square: int, other: int) -> bool:
    """Whether two lengths, given squared, differ by a pixel at most. No root is taken.

    With s the shorter length, that is: longer² <= (s + 1)² = s² + 2s + 1.
    So the difference of the squares, less one, may be 2s at most.
    """
    excess = abs(square - other) - 1
    if excess > 2 * _LONGEST:  # squaring it could outgrow a small integer
        return False
    return excess <= 0 or excess * excess <= 4 * min(square, other)


def rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def toward(
    start: tuple[int, int], aim: tuple[int, int], reach: int, aspect: int = SQUARE
) -> tuple[int, int]:
    """The pixel `reach` 64ths from `start`, in the direction of `aim`."""
    whole = length(squared(start, aim, aspect)) or 1
    return (
        start[0] + rounded((aim[0] - start[0]) * reach, whole),
        start[1] + rounded((aim[1] - start[1]) * reach, whole),
    )


def eased(one: int, other: int, frame: int, frames: int) -> int:
    """From `one` to `other` along 3t² - 2t³, which starts and ends slowly."""
    frame = min(frame, frames)
    return one + (other - one) * frame * frame * (3 * frames - 2 * frame) // frames**3
