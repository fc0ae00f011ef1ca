"""A display that a maker has wired up, through Adafruit's driver for its controller."""

import board
import busio
import displayio
import fourwire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay


def start(driver: "type[BusDisplay]", wiring: "dict[str, Any]") -> "BusDisplay":
    """`wiring` is the [display] table of a description."""

    def pin(key: str) -> "Any":
        return getattr(board, wiring[key]) if wiring.get(key) else None

    displayio.release_displays()  # a display keeps its pins across a reload
    bus = fourwire.FourWire(
        busio.SPI(pin("clock"), pin("data")),
        command=pin("dc"),
        chip_select=pin("cs"),
        reset=pin("reset"),
        baudrate=wiring["baudrate"],
        polarity=wiring["spi_mode"] // 2,
        phase=wiring["spi_mode"] % 2,
    )
    width, height = wiring["size"].split("x")
    options = {key: wiring[key] for key in ("rotation", "colstart", "rowstart", "bgr", "invert")}
    return driver(
        bus,
        width=int(width),
        height=int(height),
        backlight_pin=pin("backlight"),
        backlight_on_high=wiring["backlight_on"] == "high",
        brightness=0,
        auto_refresh=False,
        **options,
    )
