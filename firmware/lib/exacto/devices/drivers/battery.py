"""Where the power comes from, and whether a lithium cell is running out."""

import analogio
import digitalio
import supervisor
from microcontroller import Pin

_LOW_MV = 3500
_RECOVERED_MV = 3650  # a cell sags under sound and light; the warning must not flicker
_CHARGER_MV = 4100  # a charger holds a full cell, or an empty socket, near 4.2 V
_SAMPLES = 8
_REFERENCE_MV = 3300  # what a full reading stands for
_FULL_READING = 65536


class Supply:
    def __init__(self, usb: "Pin | None", cell: "Pin | None" = None, divider: int = 1) -> None:
        """`usb` is high on USB power; `cell` carries the cell's voltage over `divider`."""
        self.usb = digitalio.DigitalInOut(usb) if usb else None
        self.cell = analogio.AnalogIn(cell) if cell else None
        self.divider = divider
        self._low = False

    def _millivolts(self, cell: analogio.AnalogIn) -> int:
        total = 0
        for _ in range(_SAMPLES):
            total += cell.value
        return total // _SAMPLES * _REFERENCE_MV * self.divider // _FULL_READING

    def on_battery(self) -> bool:
        if self.usb:
            return not self.usb.value
        # With no pin to tell, a wall charger passes for a battery until the cell is nearly full.
        if supervisor.runtime.usb_connected or not self.cell:
            return False
        return self._millivolts(self.cell) < _CHARGER_MV

    def low(self) -> bool:
        if not self.cell or not self.on_battery():
            self._low = False
        else:
            self._low = self._millivolts(self.cell) < (_RECOVERED_MV if self._low else _LOW_MV)
        return self._low
