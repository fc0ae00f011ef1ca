"""After a crash, a hang or safe mode: count it and restart, but never in a tight loop."""

import sys
import time
import traceback

import displayio
import terminalio

from exacto.clock import since
from exacto.draw.text import wrapped
from exacto.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.devices.base import Device

MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash
RETRY_MS = 600000


def count_fault(nvm: object, appends: bool, kind: str) -> bool:
    """False once restarting has stopped helping."""
    saves = Saves(nvm, appends)
    if saves.guards["faults"] >= MOST_FAULTS:
        return False
    saves.guards["faults"] += 1
    saves.counts[kind] += 1
    saves.commit()
    return True


def after_crash(device: "Device", error: Exception, unattended: bool) -> "Halted":
    traceback.print_exception(error)
    device.watch(False)
    if count_fault(device.nvm, device.nvm_appends, "crashes") and unattended:
        device.reset()
    return Halted(device, "%s: %s" % (type(error).__name__, error))


def after_hang(device: "Device") -> "Halted | None":
    if count_fault(device.nvm, device.nvm_appends, "hangs"):
        return None
    return Halted(device, "The game keeps hanging.")


def leave_safe_mode() -> None:
    """Staying in safe mode opens USB and shows the reason, which is right for a lasting fault."""
    import microcontroller
    import supervisor

    brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
    time.sleep(2)  # let the supply settle before writing to flash
    if count_fault(
        microcontroller.nvm, sys.platform.startswith("RP"), "brownouts" if brownout else "crashes"
    ):
        microcontroller.reset()
    elif brownout:
        time.sleep(60)
        microcontroller.reset()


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
