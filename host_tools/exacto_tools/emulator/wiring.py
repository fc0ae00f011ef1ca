"""The bases that are emulated, and how each device's parts are wired to them.

Kept apart from the firmware's device files on purpose: a wrong pin there must show here.
"""

from dataclasses import dataclass, replace

from exacto_tools.emulator.glass import Glass, glass_for
from exacto_tools.terminal.errors import UserError

MIB = 1024 * 1024
BOOTSEL = -1  # as a button's pin: it pulls the flash chip's select line low, and no GPIO


@dataclass(frozen=True)
class Base:
    """What one UF2 is built for, and a device is built on."""

    id: str
    name: str
    flash_bytes: int
    usb_sense: int  # the pin that is high on USB power
    supply_sense: int  # the pin that carries a third of the supply's voltage
    supply_volts: float


PICO = Base("raspberry_pi_pico", "Raspberry Pi Pico", 2 * MIB, 24, 29, supply_volts=4.8)
PICOSYSTEM = Base("pimoroni_picosystem", "Pimoroni PicoSystem", 16 * MIB, 2, 26, supply_volts=3.9)


@dataclass(frozen=True)
class TouchPanel:
    """A resistive panel behind an XPT2046."""

    clock: int
    data: int
    data_in: int
    select: int
    interrupt: int | None
    edges: tuple[tuple[int, int], ...]  # its readings at the left and right, then top and bottom
    swapped: bool  # whether its Y runs across the screen


@dataclass(frozen=True)
class Wiring:
    base: Base
    glass: Glass
    clock: int
    data: int
    select: int | None  # None if the display is always selected
    command: int
    reset: int | None
    backlight: int | None
    buttons: dict[str, int]
    high_when_pressed: tuple[int, ...] = ()  # the pins of such buttons
    backlight_on_when_low: bool = False
    mark: int = 22  # a free pin, for a program to signal on: see `Pico.marks`
    piezo: int | None = None
    led: tuple[int, ...] = ()  # red, green and blue
    led_on_when_low: bool = False
    touch: TouchPanel | None = None


_SIDEWAYS = 0x70  # the MADCTL of Waveshare's and Pimoroni's own drivers

# A base's first device is the one that its UF2 runs as by default.
WIRINGS = {
    "pico-lcd13": Wiring(
        PICO,
        glass_for((240, 240), _SIDEWAYS),
        clock=10,
        data=11,
        select=9,
        command=8,
        reset=12,
        backlight=13,
        buttons={"prev": 19, "next": 21, "ok": 15, "back": 17, "bootsel": BOOTSEL}
        | {"up": 2, "down": 18, "left": 16, "right": 20, "press": 3, "x": 19, "y": 21},
    ),
    "pico-display2": Wiring(
        PICO,
        glass_for((320, 240), _SIDEWAYS),
        clock=18,
        data=19,
        select=17,
        command=16,
        reset=None,
        backlight=20,
        buttons={"prev": 12, "next": 14, "ok": 15, "back": 13, "bootsel": BOOTSEL},
        led=(6, 7, 8),  # the Display Pack 2.0's
        led_on_when_low=True,
    ),
    "picosystem": Wiring(
        PICOSYSTEM,
        glass_for((240, 240), 0),
        clock=6,
        data=7,
        select=5,
        command=9,
        reset=4,
        backlight=12,
        buttons={"prev": 16, "next": 17, "ok": 18, "back": 19}
        | {"up": 23, "down": 20, "left": 22, "right": 21, "x": 17, "y": 16},
        mark=0,
        piezo=11,
        led=(14, 13, 15),
    ),
}
WIRINGS["pico-display"] = replace(
    WIRINGS["pico-display2"], glass=glass_for((240, 135), _SIDEWAYS, corner=(40, 53))
)
# Waveshare's C example (LCD_Touch.c) holds the glass upright, and finds the column as
# 260 - 0.066626 X and the row as 354 - 0.089779 Y. Sideways, rows run across and columns up.
WIRINGS["pico-touch28"] = Wiring(
    PICO,
    glass_for((320, 240), _SIDEWAYS),
    clock=10,
    data=11,
    select=9,
    command=8,
    reset=15,
    backlight=13,
    buttons={"bootsel": BOOTSEL},
    mark=0,
    touch=TouchPanel(
        clock=10,
        data=11,
        data_in=12,
        select=16,
        interrupt=17,
        edges=((3943, 379), (300, 3902)),
        swapped=True,
    ),
)


def named(device: str) -> Wiring:
    try:
        return WIRINGS[device.strip().lower().replace("_", "-")]
    except KeyError:
        raise UserError(
            f"The emulator cannot be {device!r}. Choose one of {', '.join(WIRINGS)}, "
            "or a description. Use `exacto play` for the other devices."
        ) from None


def resized(wiring: Wiring, screen: tuple[int, int]) -> Wiring:
    """One of the Picos with another size of glass, to stand in for a device that is not here."""
    return replace(wiring, glass=glass_for(screen, _SIDEWAYS))


def devices_on(board_id: str) -> list[str]:
    return [name for name, wiring in WIRINGS.items() if wiring.base.id == board_id]
