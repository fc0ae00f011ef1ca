"""Reading the simulator's screen."""

from exacto_tools.dev.views import sprites, texts
from exacto_tools.payload.art import drawings


def rgb565(colour):
    return (colour >> 19) << 11 | (colour >> 10 & 63) << 5 | (colour >> 3 & 31)


def pixels(simulator):
    """The screen as the panel holds it, in RGB565."""
    simulator.picture()
    return simulator.device.panel.pixels.copy()


def middle_of(simulator, words):
    left, top, right, bottom = dict(lines(simulator))[words]
    return (left + right) // 2, (top + bottom) // 2


def lines(simulator):
    """Each visible text, and the box round its letters."""
    ui = simulator.app.parts.ui
    banner, banner_top = ui.banner.group, ui.metrics.height - ui.metrics.bar
    for padded, x, y, grid, accents in texts(simulator):
        covered = len(banner) and y >= banner_top and grid not in banner
        if (words := padded.strip(" ")) and not covered:
            left = x + padded.index(words) * grid.tile_width
            top = min([y] + [accent_y for _, _, accent_y in accents])
            yield words, (left, top, left + len(words) * grid.tile_width, y + grid.tile_height)


def pictured(simulator):
    """Each visible sprite that is a picture from the art file: its name, and its middle."""
    art = simulator.app.parts.ui.art
    known = {}
    for name in drawings(simulator.info.screen):
        if name != "font":  # a picture that is in strips is known by its second
            for bitmap in (art.load(name)[0], art.strips(name)[0][:2][-1]):
                known.setdefault(_content(bitmap), name)
    for grid, x, y in sprites(simulator.device.display.root_group):
        if name := known.get(_content(grid.bitmap)):
            yield name, (x + grid.tile_width // 2, y + grid.tile_height // 2)


def _content(bitmap):
    return (bitmap.width, bitmap.height, bytes(bitmap._data))


def shown(simulator):
    return " ".join(words for words, _ in lines(simulator))
