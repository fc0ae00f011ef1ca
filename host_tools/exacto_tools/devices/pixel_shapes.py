"""A pixel's height over its width, in thousandths."""

from exacto.rules.geometry import SQUARE

# The one panel that is sold with 240x135 pixels is the 1.14-inch, of 24.912 by 14.864 mm.
_NOT_SQUARE = {(240, 135): 1061}


def aspect_of(screen: tuple[int, int], stated: float | None = None) -> int:
    """As a maker has stated it, or else that of the usual panel of this size."""
    return round(stated * SQUARE) if stated else _NOT_SQUARE.get(screen, SQUARE)
