"""A display's 16-bit pixels as a picture."""

import numpy as np
from PIL import Image


def to_image(pixels: np.ndarray) -> Image.Image:
    """The simulator and the emulator both use this, so that their pictures compare equal."""
    red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
    widened = (red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2)
    return Image.fromarray(np.dstack(widened).astype(np.uint8))
