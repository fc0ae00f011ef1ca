"""Loads pictures from the art file, and knows the screen's measures."""

import bitmaptools
import displayio

from exacto.art_file import ArtFile, bits_for


class Art:
    def __init__(self, root: str, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.unit = 2 if min(width, height) >= 240 else 1
        self.bar = 13 * self.unit + 1  # the height of the top bar, the bottom bar and a menu row
        self.stem = "%s/boards_data/%dx%d" % (root, width, height)
        self._file = ArtFile(self.stem + ".art")
        self._kept: dict[str, tuple[displayio.Bitmap, displayio.Palette]] = {}

    def load(self, name: str, keep: bool = False) -> tuple[displayio.Bitmap, displayio.Palette]:
        if name in self._kept:
            return self._kept[name]
        width, height, colours, stream = self._file.open(name)
        palette = displayio.Palette(colours)
        for index in range(colours):
            palette[index] = stream.read(3)
        palette.make_transparent(0)
        bitmap = displayio.Bitmap(width, height, colours)
        bitmaptools.readinto(bitmap, stream, bits_for(colours))
        if keep:
            self._kept[name] = (bitmap, palette)
        return bitmap, palette

    def sprite(self, name: str, x: int = 0, y: int = 0, keep: bool = False) -> displayio.TileGrid:
        bitmap, palette = self.load(name, keep)
        sprite = displayio.TileGrid(bitmap, pixel_shader=palette)
        centre(sprite, x, y)
        return sprite

    def masthead(self) -> displayio.Group:
        """The title without its menu, which can show before the rest of the game is loaded."""
        group = displayio.Group()
        group.append(self.sprite("logo", self.width // 2, self.height * 19 // 100))
        for colour in range(8):
            x = self.width // 2 + (2 * colour - 7) * self.width // 19
            group.append(self.sprite("disc%d" % colour, x, self.height * 39 // 100, True))
        return group


def centre(sprite: displayio.TileGrid, x: int, y: int) -> None:
    sprite.x = x - sprite.tile_width // 2
    sprite.y = y - sprite.tile_height // 2
