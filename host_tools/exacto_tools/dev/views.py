"""The screen as other eyes see it: without green cones, and without being able to read."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np
from coloraide import Color
from PIL import Image

from exacto_tools.simulator.blinka import displayio  # before the firmware imports displayio

# isort: split
from exacto.draw.text import FIRST_CODE
from exacto_tools.simulator.machine import Simulator


def sprites(group: Any, x: int = 0, y: int = 0) -> Iterator[tuple[Any, int, int]]:
    """Each visible TileGrid, with its top left corner."""
    for layer in group:
        if isinstance(layer, displayio.Group) and not layer.hidden:
            yield from sprites(layer, x + layer.x, y + layer.y)
        elif isinstance(layer, displayio.TileGrid) and not layer.hidden:
            yield layer, x + layer.x, y + layer.y


def texts(simulator: Simulator) -> Iterator[tuple[str, Any, int, int]]:
    """Each line that is not hidden, with its padding; then its sprite and top left corner."""
    font, _ = simulator.app.parts.view.art.load("font", keep=True)
    for grid, x, y in sprites(simulator.device.display.root_group):
        if grid.bitmap is font:
            yield "".join(chr(grid[at] + FIRST_CODE) for at in range(grid.width)), grid, x, y


def wordless(simulator: Simulator) -> Image.Image:
    """Numbers stay, as do the letters that stand for buttons."""
    running = texts(simulator) if simulator.firmware.app else ()
    words = [grid for line, grid, _, _ in running if sum(map(str.isalpha, line)) > 1]
    for grid in words:
        grid.hidden = True
    picture = simulator.picture()
    for grid in words:
        grid.hidden = False
    return picture


def deuteranopia(simulator: Simulator) -> Image.Image:
    pixels = np.asarray(simulator.picture())
    colours, which = np.unique(pixels.reshape(-1, 3), axis=0, return_inverse=True)
    seen = np.array([_without_green_cones(*colour) for colour in colours.tolist()], np.uint8)
    return Image.fromarray(seen[which].reshape(pixels.shape))


@cache
def _without_green_cones(*rgb: int) -> list[int]:
    seen = Color("srgb", [level / 255 for level in rgb]).filter("deutan").convert("srgb").clip()
    return [round(255 * level) for level in seen[:3]]


# By the ending of a picture's name.
VIEWS: dict[str, Callable[[Simulator], Image.Image]] = {
    "": Simulator.picture,
    ".deuteranopia": deuteranopia,
    ".wordless": wordless,
}
