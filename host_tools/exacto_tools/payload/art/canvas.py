"""Draw large, then shrink to a few smooth colours."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from PIL import Image, ImageDraw

from exacto_tools.payload.art.packing import Picture

OVERSAMPLE = 8
Point = tuple[float, float]


def channels(colour: int) -> tuple[int, int, int]:
    return (colour >> 16, colour >> 8 & 255, colour & 255)


def mix(one: int, other: int, share: float) -> int:
    blend = (
        round(a + (b - a) * share) for a, b in zip(channels(one), channels(other), strict=True)
    )
    return int.from_bytes(bytes(blend), "big")


def star(x: float, y: float, radius: float) -> list[Point]:
    reaches = [(radius * (0.45 if tip % 2 else 1), tip * math.pi / 5) for tip in range(10)]
    return [(x + reach * math.sin(turn), y - reach * math.cos(turn)) for reach, turn in reaches]


class Canvas:
    """Coordinates run from 0 to 100 down the height, and at the same scale across."""

    def __init__(self, width: int, height: int | None = None) -> None:
        self.size = (width, height or width)
        self.scale = self.size[1] * OVERSAMPLE / 100
        self.image = Image.new("RGBA", (width * OVERSAMPLE, self.size[1] * OVERSAMPLE))
        self.pen = ImageDraw.Draw(self.image)
        self.colours: dict[int, None] = {}  # in order of first use

    def oval(self, colour: int | None, x: float, y: float, wide: float, tall: float = 0) -> None:
        tall = tall or wide
        self.pen.ellipse(self._at([(x - wide, y - tall), (x + wide, y + tall)]), self._ink(colour))

    def box(self, colour: int | None, corner: Point, opposite: Point, rounding: float = 0) -> None:
        corners = self._at([corner, opposite])
        self.pen.rounded_rectangle(corners, int(rounding * self.scale), self._ink(colour))

    def shape(self, colour: int | None, *path: Point) -> None:
        self.pen.polygon(self._at(path), self._ink(colour))

    def line(self, colour: int | None, width: float, *path: Point) -> None:
        self.pen.line(self._at(path), self._ink(colour), round(width * self.scale))
        for x, y in path:
            self.oval(colour, x, y, width / 2 - 0.6 / self.scale)  # Pillow includes both edges

    def arc(self, colour: int, width: float, centre: Point, radius: float, turn: Point) -> None:
        """`turn` is the start and end, in degrees clockwise from the right."""
        angles = np.radians(np.linspace(*turn, 24))
        x, y = centre
        self.line(
            colour, width, *((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)
        )

    def picture(self, most: int = 15, on_black: bool = False) -> Picture:
        """The colours drawn with, plus as many of the commonest blends as `most` allows."""
        small = np.asarray(self.image.resize(self.size, Image.Resampling.BOX)).astype(int)
        rgb, alpha = small[..., :3], small[..., 3]
        solid = alpha >= (32 if on_black else 128)
        pure = list(self.colours)
        if on_black:
            rgb = rgb * alpha[..., None] // 255
        pairs = combinations([*pure, 0] if on_black else pure, 2)
        blends = [mix(*pair, share) for pair in pairs for share in (0.35, 0.65)]
        votes = Counter(_nearest(rgb[solid], pure + blends).tolist())
        wanted = [blends[at - len(pure)] for at, _ in votes.most_common() if at >= len(pure)]
        palette = (pure + wanted)[: max(most, len(pure))]
        return Picture((_nearest(rgb, palette) + 1) * solid, tuple(palette))

    def _ink(self, colour: int | None) -> tuple[int, int, int, int]:
        if colour is None:
            return (0, 0, 0, 0)
        self.colours[colour] = None
        return (*channels(colour), 255)

    def _at(self, path: Sequence[Point]) -> list[Point]:
        return [(x * self.scale - 0.5, y * self.scale - 0.5) for x, y in path]


def _nearest(rgb: np.ndarray, palette: list[int]) -> np.ndarray:
    choices = np.array([channels(colour) for colour in palette])
    # The squared distance, less the pixel's own square, which is the same for every choice.
    return ((choices**2).sum(-1) - 2 * rgb @ choices.T).argmin(-1)
