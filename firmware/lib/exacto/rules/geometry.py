"""Distances in integers: the device's floats are too coarse to agree with a computer's."""

FINE = 64  # lengths are in 64ths of a pixel


def squared(one: tuple[int, int], other: tuple[int, int]) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def length(square: int) -> int:
    scaled = square * FINE * FINE
    root = 511 * FINE if square > 4096 else 64 * FINE
    while root * root > scaled:
        root = (root + scaled // root) // 2
    return root


def within_half_pixel(square: int, other: int) -> bool:
    """Exactly |sqrt(square) - sqrt(other)| <= 1/2, squared out."""
    gap = 4 * abs(square - other) - 1
    return gap < 4096 and gap * gap <= 16 * min(square, other)


def rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def toward(start: tuple[int, int], aim: tuple[int, int], reach: int) -> tuple[int, int]:
    """The pixel `reach` 64ths from `start`, in the direction of `aim`."""
    whole = length(squared(start, aim)) or 1
    return (
        start[0] + rounded((aim[0] - start[0]) * reach, whole),
        start[1] + rounded((aim[1] - start[1]) * reach, whole),
    )
