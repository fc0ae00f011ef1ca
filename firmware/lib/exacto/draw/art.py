"""Pictures from the art file, and the sprites that show them."""

import struct

import bitmaptools
import displayio

from exacto import memory
from exacto.draw.metrics import Metrics
from exacto.pack import ART_KIND, PICTURE, PICTURE_BYTES, Pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Picture = tuple[displayio.Bitmap, displayio.Palette]


class Art:
    def __init__(self, path: str, width: int, height: int) -> None:
        self.kept: dict[str, Picture] = {}  # those that are wanted too often to read each time
        self._pack = Pack(path, ART_KIND)
        self.font = self.load("font")[0]
        # The host chose the scale, to leave room for the deck's boards. A letter is 9 dots high.
        self.metrics = Metrics(width, height, self.font.height // 3)

    def load(self, name: str, keep: bool = False) -> "Picture":
        if name in self.kept:
            return self.kept[name]
        width, height, bits, palette = self._head(name)
        bitmap = displayio.Bitmap(width, height, len(palette))
        bitmaptools.readinto(bitmap, self._pack.file, bits)
        if keep:
            self.kept[name] = bitmap, palette
        return bitmap, palette

    def strips(self, name: str) -> tuple[list[displayio.Bitmap], displayio.Palette]:
        """A large picture, from the top down."""
        width, height, bits, palette = self._head(name)
        strips = memory.strips(width, height, len(palette))
        for strip in strips:
            bitmaptools.readinto(strip, self._pack.file, bits)
        return strips, palette

    def _head(self, name: str) -> tuple[int, int, int, displayio.Palette]:
        """Width, height, bits a pixel and palette. It leaves the file at the first row."""
        if not self._pack.seek(name):
            raise KeyError(name)
        file = self._pack.file
        width, height, bits, colours = struct.unpack(PICTURE, file.read(PICTURE_BYTES))
        palette = displayio.Palette(1 + colours)
        palette.make_transparent(0)
        for index in range(colours):
            palette[1 + index] = file.read(3)
        return width, height, bits, palette


def sprite_at(picture: "Picture", x: int, y: int) -> displayio.TileGrid:
    bitmap, palette = picture
    sprite = displayio.TileGrid(bitmap, pixel_shader=palette)
    centre(sprite, x, y)
    return sprite


def centre(sprite: displayio.TileGrid, x: int, y: int) -> None:
    sprite.x = x - sprite.tile_width // 2
    sprite.y = y - sprite.tile_height // 2


def show(sprite: "Any", shown: bool) -> None:
    """Setting `hidden` redraws a sprite even if nothing changes."""
    if sprite.hidden == shown:
        sprite.hidden = not shown


def quarters(picture: "Picture") -> list[displayio.TileGrid]:
    """A picture cut in four, to go round something."""
    bitmap, palette = picture
    half = bitmap.width // 2
    return [
        displayio.TileGrid(
            bitmap, pixel_shader=palette, tile_width=half, tile_height=half, default_tile=tile
        )
        for tile in range(4)
    ]


def move_corners(
    corners: list[displayio.TileGrid], left: int, top: int, right: int, bottom: int
) -> None:
    for tile, corner in enumerate(corners):
        at_right, at_bottom = tile % 2, tile // 2
        corner.x = right - corner.tile_width if at_right else left
        corner.y = bottom - corner.tile_height if at_bottom else top


def stamp(
    target: displayio.Bitmap, source: displayio.Bitmap, x: int, y: int, skip: int = 0
) -> None:
    """Copy all but one colour. `blit` refuses a source that hangs over the top or left."""
    if -source.width < x < target.width and -source.height < y < target.height:
        left, top = max(x, 0), max(y, 0)
        bitmaptools.blit(target, source, left, top, x1=left - x, y1=top - y, skip_source_index=skip)


def flat(colour: int) -> displayio.Palette:
    """For a shape of one colour."""
    palette = displayio.Palette(1)
    palette[0] = colour
    return palette


def recolour(shape: "Any", index: int, colour: int) -> None:
    """In the palette of a sprite or a box, and so in all that share it."""
    shape.pixel_shader[index] = colour
