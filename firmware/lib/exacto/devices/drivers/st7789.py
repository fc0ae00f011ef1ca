"""An ST7789 panel on a Pico's SPI, in landscape."""

import busdisplay
import busio
import displayio
import fourwire
from microcontroller import Pin

# Command, 0x80 + count of arguments, arguments, wait in ms. Unstated waits would be 10 ms.
_START = (
    b"\x01\x80\x78"  # reset; waking must wait 120 ms
    b"\x11\x80\x05"  # wake
    b"\x3a\x81\x55\x00"  # RGB565
    b"\x36\x81\x70\x00"  # the panel turns the picture, as in both makers' drivers
    b"\x21\x80\x00"  # invert, as IPS glass needs
    b"\x29\x80\x00"  # show
)


def panel(
    size: "tuple[int, int]",
    clock: Pin,
    data: Pin,
    cs: Pin,
    dc: Pin,
    light: Pin,
    reset: "Pin | None",
) -> busdisplay.BusDisplay:
    displayio.release_displays()  # a display keeps its pins across a reload
    bus = fourwire.FourWire(
        busio.SPI(clock, data), command=dc, chip_select=cs, reset=reset, baudrate=62_500_000
    )
    return busdisplay.BusDisplay(
        bus,
        _START,
        width=size[0],
        height=size[1],
        backlight_pin=light,
        brightness=0,
        auto_refresh=False,
    )
