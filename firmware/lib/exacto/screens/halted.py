"""What stands in for the game once it has stopped. It is no destination, and needs no art."""

import displayio
import terminalio

from exacto.draw.metrics import Metrics
from exacto.draw.text import wrapped
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.devices.contract import Device

_RETRY_MS = 600000
_STUCK_KEY_MS = 1000  # a stuck key reports a press at every start, and must not drive a loop


class Halted:
    """Says what went wrong in the built-in font, since ours may be the trouble."""

    def __init__(self, device: "Device", cause: str) -> None:
        self.device = device
        self.began = device.ticks()
        display, font = device.display, terminalio.FONT
        width, height = font.get_bounding_box()[:2]
        scale = Metrics(display.width, display.height).unit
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
        if (key and key.pressed and waited > _STUCK_KEY_MS) or waited > _RETRY_MS:
            self.device.reset()
