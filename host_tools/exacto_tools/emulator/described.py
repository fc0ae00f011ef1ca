"""The wiring of any device: one of ours, or one that is built just as its description says."""

from dataclasses import replace

from exacto.devices.description import BUILT_IN, pins_of
from exacto_tools.description.checks import Description
from exacto_tools.devices import catalogue
from exacto_tools.emulator import wiring
from exacto_tools.emulator.glass import glass_for
from exacto_tools.emulator.wiring import BOOTSEL, PICO, PICOSYSTEM, WIRINGS, Wiring
from exacto_tools.terminal.errors import UserError

_PICO_PINS = (
    {f"GP{number}": number for number in range(29)}
    | {name: 26 + at for at in range(3) for name in (f"A{at}", f"GP{26 + at}_A{at}")}
    | {"LED": 25}
)
_PICOSYSTEM_PINS = {"AUDIO": 11, "SW_Y": 16, "SW_X": 17, "SW_A": 18, "SW_B": 19} | {
    "SW_DOWN": 20,
    "SW_RIGHT": 21,
    "SW_LEFT": 22,
    "SW_UP": 23,
}
# The MADCTL that each of Adafruit's drivers sets, less its colour bit, and the memory's size.
_CONTROLLERS = {
    "st7789": (0xC0, (240, 320)),
    "st7735r": (0xC0, (132, 162)),
    "ili9341": (0x30, (240, 320)),
}


def wiring_of(device: str) -> Wiring:
    description = catalogue.is_description(device) and catalogue.device(device).description
    return _as_described(description) if description else wiring.named(device)


def _as_described(description: Description) -> Wiring:
    display, buttons = description["display"], description["buttons"]
    is_built_in = display["driver"] == BUILT_IN
    board, known = (PICOSYSTEM, _PICOSYSTEM_PINS) if is_built_in else (PICO, _PICO_PINS)
    pins = {}
    for table, key, name in pins_of(description):
        if name not in known:
            raise UserError(
                f"The emulator runs this description on a {board.name}, which has no pin {name}, "
                f"for {key} in [{table}]. Correct it, or use `exacto play` for another board."
            )
        pins[key] = known[name]
    # Where a pad stands in for previous and next, a script may still name those.
    stand_ins = {name: pins[way] for name, way in (("prev", "up"), ("next", "down")) if way in pins}
    return replace(
        WIRINGS["picosystem"] if is_built_in else _spi_display(display, pins),
        buttons={"bootsel": BOOTSEL} | stand_ins | {name: pins[name] for name in buttons},
        high_when_pressed=tuple(
            pins[name] for name in buttons if buttons[name]["pressed"] == "high"
        ),
        piezo=pins.get("buzzer"),
    )


def _spi_display(display: Description, pins: dict[str, int]) -> Wiring:
    order, memory = _CONTROLLERS[display["driver"]]
    width, height = map(int, display["size"].split("x"))
    corner = (display["colstart"], display["rowstart"])
    needs_bgr_bit = not display["bgr"]  # Adafruit's `bgr` clears it
    return Wiring(
        PICO,
        glass_for(
            (width, height),
            order,
            corner,
            display["rotation"],
            memory,
            display["invert"],
            needs_bgr_bit,
        ),
        clock=pins["clock"],
        data=pins["data"],
        select=pins.get("cs"),
        command=pins["dc"],
        reset=pins.get("reset"),
        backlight=pins.get("backlight"),
        backlight_on_when_low=display["backlight_on"] == "low",
        buttons={},
    )
