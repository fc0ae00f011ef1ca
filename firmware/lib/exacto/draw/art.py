"""The screen's measures, its pictures, and placing them."""

import bitmaptools
import displayio

from exacto.draw.art_file import ArtFile, bits_for


class Art:
    def __init__(self, root: str, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.unit = 2 if min(width, height) >= 240 else 1
        self.bar = 13 * self.unit + 1  # the height of the top bar, the bottom bar and a menu row
        self.stem = "%s/boards_data/%dx%d" % (root, width, height)
        self._file = ArtFile(self.stem + ".art")
        self._kept: dict[str, tuple] = {}

    def load(self, name: str, keep: bool = False) -> tuple[displayio.Bitmap, displayio.Palette]:
        if name in self._kept:
            return self._kept[name]
        width, height, colours, stream = self._file.unpack(name)
        palette = displayio.Palette(colours)
        for index in range(colours):
            palette[index] = stream.read(3)
        palette.make_transparent(0)
        bitmap = displayio.Bitmap(width, height, colours)
        bitmaptools.readinto(bitmap, stream, bits_for(colours))
        if keep:
            self._kept[name] = (bitmap, palette)
        return bitmap, palette

    def make_chip(self) -> None:
        """What lies behind the current player. Only its pixels are kept, and not the library."""
        if "chip" not in self._kept:
            from adafruit_display_shapes.roundrect import RoundRect

            unit = self.unit
            chip = RoundRect(0, 0, 15 * unit + 6, self.bar - unit, 2 * unit + 1, fill=0xFFFFFF)
            self._kept["chip"] = (chip.bitmap, chip.pixel_shader)

    def masthead(self) -> displayio.Group:
        """The title without its menu, which can show before the rest of the game is loaded."""
        group = displayio.Group()
        letters = [self.load("logo%d" % at) for at in range(6)]
        x = (self.width - sum([letter[0].width for letter in letters])) // 2
        for letter in letters:
            group.append(place(letter, x + letter[0].width // 2, self.height * 19 // 100))
            x += letter[0].width
        for colour in range(8):
            x = self.width // 2 + (2 * colour - 7) * self.width // 19
            group.append(place(self.load("disc%d" % colour, True), x, self.height * 39 // 100))
        return group


def place(
    picture: tuple[displayio.Bitmap, displayio.Palette], x: int, y: int
) -> displayio.TileGrid:
    sprite = displayio.TileGrid(picture[0], pixel_shader=picture[1])
    centre(sprite, x, y)
    return sprite


def centre(sprite: displayio.TileGrid, x: int, y: int) -> None:
    sprite.x = x - sprite.tile_width // 2
    sprite.y = y - sprite.tile_height // 2


def show(sprite: displayio.TileGrid, shown: bool) -> None:
    """Setting `hidden` redraws a sprite even if nothing changes."""
    if sprite.hidden == shown:
        sprite.hidden = not shown
