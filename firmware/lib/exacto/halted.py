"""What stands in for the game once it has stopped."""

import displayio
import terminalio

from exacto.draw.text import wrapped
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.devices.contract import Device

RETRY_MS = 600000


class Halted:
    """Says what went wrong in the built-in font, since ours may be the trouble."""

    def __init__(self, device: "Device", cause: str) -> None:
        self.device = device
        self.began = device.ticks()
        display, font = device.display, terminalio.FONT
        width, height = font.get_bounding_box()[:2]
        scale = 2 if display.height >= 240 else 1
        columns = display.width // scale // width - 1
        lines = ["Exacto has stopped.", ""] + wrapped(cause, columns)[:3]
        lines += [""] + wrapped("Press a button. If it stops again, run make flash.", columns)
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group(scale=scale)
        for row, line in enumerate(lines):
            for column, letter in enumerate(line):
                glyph: Any = font.get_glyph(ord(letter))
                if glyph and letter != " ":
                    grid = displayio.TileGrid(
                        glyph.bitmap, pixel_shader=palette, tile_width=width, tile_height=height
                    )
                    grid[0] = glyph.tile_index
                    grid.x, grid.y = column * width + 3, row * height + 4
                    group.append(grid)
        display.root_group = group
        display.refresh()
        device.backlight(100)
        device.tone(0, 0)
        device.led(0)

    def step(self) -> None:
        key = self.device.next_key()
        waited = since(self.began, self.device.ticks())
        # A stuck key reports a press at every start, and must not drive a loop.
        if (key and key.pressed and waited > 1000) or waited > RETRY_MS:
            self.device.reset()
