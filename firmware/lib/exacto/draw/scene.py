"""A group of things to show, with a short way to add each kind."""

import displayio
import vectorio

from exacto.draw.art import Art, place
from exacto.draw.colours import GOLD, GREY, PLAYER_NAMES, PLAYERS, WHITE
from exacto.draw.text import AFTER, BEFORE, CENTRE, LEFT, RIGHT, Text, ink
from exacto.rules.seats import ROBOT


def name_of(seats: list[int], player: int) -> str:
    return "Robot" if seats[player] >= ROBOT else PLAYER_NAMES[player]


class Scene:
    """Pictures and text are placed by their middles, boxes by their top left corners."""

    def __init__(self, art: Art, group: displayio.Group | None = None) -> None:
        self.art = art
        self.group = displayio.Group() if group is None else group
        self._loaded: dict[str, tuple[displayio.Bitmap, displayio.Palette]] = {}
        self.middle = art.width // 2
        self.top_line = art.bar // 2
        self.bottom_line = art.height - 1 - art.bar // 2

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
        text = Text(self.art, x, y, columns or len(words) or 1, align, ink(colour, ground))
        text.set(words)
        self.group.append(text.grid)
        return text

    def picture(self, name: str, x: int = 0, y: int = 0, keep: bool = False) -> displayio.TileGrid:
        if name not in self._loaded:
            self._loaded[name] = self.art.load(name, keep)
        sprite = place(self._loaded[name], x, y)
        self.group.append(sprite)
        return sprite

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> vectorio.Rectangle:
        palette = displayio.Palette(1)
        palette[0] = colour
        box = vectorio.Rectangle(pixel_shader=palette, width=width, height=height, x=x, y=y)
        self.group.append(box)
        return box

    def face(self, seats: list[int], player: int, x: int, y: int, large: bool = False) -> None:
        robot = seats[player] >= ROBOT
        name = "robot" if robot else "face%d" % player
        picture = self.art.load(name.upper() if large else name)
        if robot:
            picture[1][1] = PLAYERS[player]  # the palette's body colour
        self.group.append(place(picture, x, y))

    def heading(self, words: str, colour: int = GOLD) -> None:
        self.text(words, self.middle, self.top_line, colour)

    def arrows(self, y: int, reach: int) -> None:
        self.text(BEFORE, self.middle - reach, y, GREY)
        self.text(AFTER, self.middle + reach, y, GREY)

    def hints(self, labels: tuple[str, str], ok: str | None, back: str | None = None) -> None:
        """What OK and back do, beside the letters printed on them."""
        unit, y = self.art.unit, self.bottom_line
        inset = 5 * unit + 1
        for words, label, x, align, step in (
            (ok, labels[0], self.art.width - inset, RIGHT, -1),
            (back, labels[1], inset, LEFT, 1),
        ):
            if words is not None:
                self.picture("key", x, y, True)
                self.text(label, x + (unit == 1), y + unit - 1, 0, ground=WHITE)
            if words:
                gap = inset + (1 if len(words) == 1 else 2 * unit)
                self.text(words, x + step * gap, y, GREY, align)
