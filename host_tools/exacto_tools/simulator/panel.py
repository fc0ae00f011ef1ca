"""A TFT panel: takes the bytes that displayio sends, and keeps the picture."""

import struct
from typing import Any

import numpy as np
from PIL import Image

from exacto_tools.devices import rgb565
from exacto_tools.simulator.blinka import busdisplay, displayio, fourwire

COLUMNS, ROWS, PIXELS = 0x2A, 0x2B, 0x2C


class Panel(fourwire.FourWire):
    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = np.zeros((size[1], size[0]), np.uint16)
        self.bytes_sent = 0
        self._command = 0
        self._window = {COLUMNS: (0, 0), ROWS: (0, 0)}

    def picture(self) -> Image.Image:
        return rgb565.to_image(self.pixels)

    def _send(self, is_data: int, _chip_select: int, data: bytes) -> None:
        self.bytes_sent += len(data)
        if not is_data:
            self._command = data[0]
        elif self._command == PIXELS:
            (left, right), (top, bottom) = self._window[COLUMNS], self._window[ROWS]
            area = self.pixels[top : bottom + 1, left : right + 1]
            area[:] = np.frombuffer(data, ">u2").reshape(area.shape)
        else:
            self._window[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    _begin_transaction = _free

    def reset(self) -> None:
        pass

    _end_transaction = _release = reset


class Display(busdisplay.BusDisplay):
    """The stubs describe the device's class, so mypy cannot see the insides of Blinka's."""

    live = True
    _core: Any

    def __init__(self, panel: Panel) -> None:
        height, width = panel.pixels.shape
        super().__init__(panel, b"", width=width, height=height, auto_refresh=False)
        blinka: Any = displayio
        blinka.displays.clear()  # so that several simulators can exist at once

    def wipe(self) -> None:
        self.root_group = displayio.Group()
        self.refresh()

    def redraw(self) -> None:
        """Send the whole screen, as a display that is not live must before it is looked at."""
        live, self.live = self.live, True
        self._core.full_refresh = True
        self.refresh()
        self.live = live

    def _refresh_area(self, area: Any) -> bool:
        return not self.live or super()._refresh_area(area)  # type: ignore[misc]

    def _refresh_display(self) -> None:
        # Even unseen, a full refresh has to clear Blinka's lists of changed areas.
        if self.live or self._core.full_refresh:
            super()._refresh_display()  # type: ignore[misc]
