"""Bitmaps, palettes, sprites and groups. After any change, the panel is given them all anew."""

import exacto_pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_changed = True


def note_change() -> None:
    global _changed
    _changed = True


class Watched:
    """Setting any of its attributes is a change."""

    def __setattr__(self, name: str, value: object) -> None:
        note_change()
        object.__setattr__(self, name, value)


class Display(Watched):
    """`panel` is a Panel from js/panel.js."""

    def __init__(self, panel: "Any") -> None:
        self.panel = panel
        self.width: int = panel.width
        self.height: int = panel.height
        self.root_group: Any = Group()

    def refresh(self) -> None:
        global _changed
        if _changed:
            _changed = False
            self.root_group.paint(self.panel, 0, 0, 1)
            self.panel.refresh()


class Bitmap:
    def __init__(self, width: int, height: int, _value_count: int) -> None:
        self.width = width
        self.height = height
        self.pixels = exacto_pixels.Bitmap.new(width, height)

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        note_change()
        self.pixels.set(place[0], place[1], value)


class Palette:
    def __init__(self, color_count: int) -> None:
        self.colours = exacto_pixels.Palette.new(color_count)
        self._count = color_count

    def __len__(self) -> int:
        return self._count

    def __setitem__(self, index: int, colour: "int | bytes") -> None:
        note_change()
        rgb = colour if isinstance(colour, int) else int.from_bytes(colour, "big")
        self.colours.set(index, rgb)

    def make_transparent(self, index: int) -> None:
        note_change()
        self.colours.setOpaque(index, False)

    def make_opaque(self, index: int) -> None:
        note_change()
        self.colours.setOpaque(index, True)


class TileGrid(Watched):
    hidden = flip_x = flip_y = transpose_xy = False

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self.x = x
        self.y = y
        self._tiles = exacto_pixels.Tiles.new(
            bitmap.pixels, width, height, self.tile_width, self.tile_height, default_tile
        )

    def __setitem__(self, index: int, tile: int) -> None:
        note_change()
        self._tiles.set(index, tile)

    def paint(self, panel: "Any", left: int, top: int, scale: int) -> None:
        panel.sprite(
            self._tiles,
            self.pixel_shader.colours,
            left + self.x * scale,
            top + self.y * scale,
            scale,
            self.flip_x,
            self.flip_y,
            self.transpose_xy,
        )


class Group(Watched):
    hidden = False

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.scale = scale
        self.x = x
        self.y = y
        self._members: list[Any] = []

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, layer: object) -> bool:
        return layer in self._members

    def __getitem__(self, index: int) -> "Any":
        return self._members[index]

    def __setitem__(self, index: int, layer: object) -> None:
        note_change()
        self._members[index] = layer

    def append(self, layer: object) -> None:
        note_change()
        self._members.append(layer)

    def insert(self, index: int, layer: object) -> None:
        note_change()
        self._members.insert(index, layer)

    def remove(self, layer: object) -> None:
        note_change()
        self._members.remove(layer)

    def pop(self) -> "Any":
        note_change()
        return self._members.pop()

    def paint(self, panel: "Any", left: int, top: int, scale: int) -> None:
        left, top = left + self.x * scale, top + self.y * scale
        for layer in self._members:
            if not layer.hidden:
                layer.paint(panel, left, top, scale * self.scale)
