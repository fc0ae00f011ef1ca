"""Distances as an eye sees them, from the panels' data sheets and nothing in the game."""

from math import hypot

GLASS_MM = {(240, 135): (24.912, 14.864)}  # of the panels whose pixels are not square


def on_glass(screen, one, other):
    """In widths of a pixel."""
    width, height = GLASS_MM.get(tuple(screen), screen)
    aspect = (height / screen[1]) / (width / screen[0])
    return hypot(one[0] - other[0], (one[1] - other[1]) * aspect)
