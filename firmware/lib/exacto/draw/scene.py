"""A group of things to show, with a short way to add each kind."""

import displayio
import vectorio

from exacto.draw.art import Art, flat, sprite_at
from exacto.draw.colours import (
    GOLD,
    GREY,
    LETTERING,
    NAMES,
    PLAYER_NAMES,
    PLAYERS,
    ROBOT_NAMES,
    WHITE,
)
from exacto.draw.text import CENTRE, LEFT, RIGHT, Text, ink
from exacto.rules.setup import HELPED, ROBOT
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from exacto.rules.setup import Setup

    Faces = dict[int, tuple[list[displayio.Bitmap], displayio.Palette]]  # by player

SMALL, MIDDLE, LARGE = "small_", "middle_", "large_"  # the sizes of a face
CROSS, BLANK = 8, 9  # among the small circles, after the colours


def name_of(setup: "Setup", player: int) -> str:
    names = ROBOT_NAMES if setup.seats[player] >= ROBOT else PLAYER_NAMES
    return tr(names[setup.animals[player]])


def colour_of(setup: "Setup", player: int) -> int:
    return PLAYERS[setup.animals[player]]


class Scene:
    """Pictures and text are positioned by their middles, boxes by their top left corners."""

    footer_reach = (0, 0)  # how far left and right of the middle

    def __init__(self, art: Art, group: displayio.Group | None = None) -> None:
        self.art = art
        self.metrics = art.metrics
        self.group = displayio.Group() if group is None else group
        self._loaded: dict[str, Any] = {}  # so that a picture shown twice is read once

    def clear(self) -> None:
        while len(self.group):
            self.group.pop()
        self._loaded.clear()

    def layer(self) -> "Scene":
        """A scene within this one, which can be cleared by itself."""
        layer = Scene(self.art)
        self.group.append(layer.group)
        return layer

    def text(
        self,
        words: str,
        x: int,
        y: int,
        colour: int = WHITE,
        align: int = CENTRE,
        columns: int = 0,
        ground: int = 0,
    ) -> Text:
        columns = columns or len(words) or 1
        text = Text(self.art, self.group, (x, y), columns, align, ink(colour, ground))
        text.set(words)
        return text

    def picture(self, name: str, x: int = 0, y: int = 0, keep: bool = False) -> displayio.TileGrid:
        picture = self._loaded.get(name) or self.art.load(name, keep)
        if not keep:
            self._loaded[name] = picture
        sprite = sprite_at(picture, x, y)
        self.group.append(sprite)
        return sprite

    def minis(self, colours: "Sequence[int]", left: int, y: int) -> displayio.TileGrid:
        """Small circles in a row."""
        sheet, palette = self.art.load("minis", keep=True)
        size = sheet.height
        row = displayio.TileGrid(
            sheet,
            pixel_shader=palette,
            width=len(colours),
            tile_width=size,
            x=left,
            y=y - size // 2,
        )
        for at, colour in enumerate(colours):
            row[at] = colour
        self.group.append(row)
        return row

    def large_picture(self, name: str, x: int, y: int) -> None:
        if name not in self._loaded:
            self._loaded[name] = self.art.strips(name)
        strips, palette = self._loaded[name]
        self.stack(strips, palette, x, y)

    def stack(
        self, strips: list[displayio.Bitmap], palette: displayio.Palette, x: int, y: int
    ) -> None:
        """A picture that is in strips."""
        y -= sum([strip.height for strip in strips]) // 2
        for strip in strips:
            self.group.append(
                displayio.TileGrid(strip, pixel_shader=palette, x=x - strip.width // 2, y=y)
            )
            y += strip.height

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> vectorio.Rectangle:
        box = vectorio.Rectangle(pixel_shader=flat(colour), width=width, height=height, x=x, y=y)
        self.group.append(box)
        return box

    def face(
        self,
        setup: "Setup",
        player: int,
        x: int,
        y: int,
        size: str = SMALL,
        shared: "Faces | None" = None,
    ) -> None:
        """A helped player gets a light bulb. Faces that show in two places are `shared`."""
        seat, shared = setup.seats[player], {} if shared is None else shared
        if player not in shared:
            name = ("robot%d" if seat >= ROBOT else "face%d") % setup.animals[player]
            shared[player] = self.art.strips(size + name)
        bitmaps, palette = shared[player]
        self.stack(bitmaps, palette, x, y)
        if seat == HELPED:
            half, bulb = bitmaps[0].width // 2, self.picture(size + "bulb")
            bulb.x, bulb.y = x - half - 1, y + half - bulb.tile_height + 1

    def centred(self, words: str, y: int, colour: int = WHITE, columns: int = 0) -> Text:
        return self.text(words, self.metrics.middle, y, colour, CENTRE, columns)

    def heading(self, words: str, colour: int = GOLD, columns: int = 0) -> Text:
        return self.centred(words, self.metrics.top_line, colour, columns)

    def footer(self, words: str, colour: int = WHITE, columns: int = 0) -> Text:
        self.footer_reach = ((columns or len(words)) * self.metrics.cell // 2,) * 2
        return self.centred(words, self.metrics.bottom_line, colour, columns)

    def colour_pair(self, first: int, second: str, colour: int = GREY, columns: int = 0) -> Text:
        """Writes "red + blue" in the bottom bar. The text that it gives back is the second word."""
        metrics, name = self.metrics, tr(NAMES[first])
        gap, y = 2 * metrics.cell // 3, metrics.bottom_line
        self.text(name, metrics.middle - gap, y, LETTERING[first], RIGHT)
        self.footer("+", GREY)
        self.footer_reach = (gap + len(name) * metrics.cell, gap + columns * metrics.cell)
        return self.text(second, metrics.middle + gap, y, colour, LEFT, columns)

    def caption(self, captions: list[str]) -> Text:
        """An empty line in the bottom bar, with room for any of these."""
        return self.footer("", GOLD, max([len(words) for words in captions]))
