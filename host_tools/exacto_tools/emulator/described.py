"""The wiring of any device: one of ours, or one that is built just as its description says."""

from collections import defaultdict
from dataclasses import replace

from exacto.devices.description import BUILT_IN, pins_of
from exacto_tools.description.checks import Description
from exacto_tools.devices import catalogue
from exacto_tools.emulator import wiring
from exacto_tools.emulator.glass import Glass, glass_for
from exacto_tools.emulator.wiring import BOOTSEL, PICO, PICOSYSTEM, WIRINGS, TouchPanel, Wiring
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
_TOUCH_RANGE = (300, 3800)  # of a usual panel, on either axis


def wiring_of(device: str) -> Wiring:
    description = catalogue.is_description(device) and catalogue.device(device).description
    return _as_described(description) if description else wiring.named(device)


def _as_described(description: Description) -> Wiring:
    display, buttons = description["display"], description["buttons"]
    is_built_in = display["driver"] == BUILT_IN
    base, known = (PICOSYSTEM, _PICOSYSTEM_PINS) if is_built_in else (PICO, _PICO_PINS)
    tables: dict[str, dict[str, int]] = defaultdict(dict)
    for table, key, name in pins_of(description):
        if name not in known:
            raise UserError(
                f"The emulator runs this description on a {base.name}, which has no pin {name}, "
                f"for {key} in [{table}]. Correct it, or use `exacto play` for another device."
            )
        tables[table][key] = known[name]
    wired = WIRINGS["picosystem"] if is_built_in else _spi_display(display, tables["display"])
    if "touch" in description:
        wired = replace(wired, touch=_touch_panel(description, tables["touch"], wired))
    pins = tables["buttons"]
    # Where a pad stands in for previous and next, a script may still name those.
    stand_ins = {name: pins[way] for name, way in (("prev", "up"), ("next", "down")) if way in pins}
    return replace(
        wired,
        buttons={"bootsel": BOOTSEL} | stand_ins | {name: pins[name] for name in buttons},
        high_when_pressed=tuple(
            pins[name] for name in buttons if buttons[name]["pressed"] == "high"
        ),
        piezo=tables["sound"].get("buzzer"),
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


def _touch_panel(description: Description, pins: dict[str, int], display: Wiring) -> TouchPanel:
    touch, controller = description["touch"], description["display"]["driver"]
    if touch["driver"] != "xpt2046" or controller == BUILT_IN:
        raise UserError(
            "The emulator's only touch screen is an xpt2046 beside an SPI display. "
            "Use `exacto play` for this description."
        )
    # As on the usual modules: the readings rise with an ILI9341's memory, and against the others'.
    axes = _axes_on(display.glass, rising=controller == "ili9341")
    if touch["swap_xy"]:
        axes.reverse()
    edges = tuple(
        _TOUCH_RANGE if rises != touch[flip] else _TOUCH_RANGE[::-1]
        for (_, rises), flip in zip(axes, ("flip_x", "flip_y"), strict=True)
    )
    return TouchPanel(
        clock=pins.get("clock", display.clock),
        data=pins.get("data", display.data),
        data_in=pins["data_in"],
        select=pins["cs"],
        interrupt=pins.get("interrupt"),
        edges=edges,
        swapped=axes[0][0] == "Y",
    )


def _axes_on(glass: Glass, rising: bool) -> list[tuple[str, bool]]:
    """Across the screen and then down it: which reading changes, and whether it rises.

    X runs along a row of the controller's memory, and Y from row to row.
    """
    steps = (glass.across, glass.down)
    return [("X" if abs(step) == 1 else "Y", (step > 0) == rising) for step in steps]
