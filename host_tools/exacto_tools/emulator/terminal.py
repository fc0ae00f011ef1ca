"""The pseudo-terminal that stands in for the device's USB serial port."""

import os
import sys
from contextlib import suppress

from exacto_tools.terminal.errors import UserError


class Terminal:
    def __init__(self) -> None:
        if sys.platform == "win32":
            raise UserError("The emulator needs pseudo-terminals. On Windows, run it under WSL.")
        import tty

        # The far end stays open too, so that programs can come and go without a hang-up.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        self.path = os.ttyname(self._far)

    def read(self) -> bytes:
        try:
            return os.read(self._near, 4096)
        except BlockingIOError:
            return b""

    def write(self, data: bytes) -> None:
        """Output is lost once the terminal is full, which means that nobody is reading."""
        with suppress(BlockingIOError):
            while data:
                data = data[os.write(self._near, data) :]

    def close(self) -> None:
        os.close(self._near)
        os.close(self._far)
