"""Refuses a press of a button that a device lacks, and a tap if it has no touch screen."""

from collections.abc import Sequence

from exacto.devices.contract import Labels
from exacto_tools.devices import keys
from exacto_tools.emulator.wiring import BOOTSEL, Wiring
from exacto_tools.terminal.errors import UserError


def check_steps(steps: Sequence[keys.Step], wiring: Wiring, labels: Labels) -> None:
    for step in steps:
        if isinstance(step, keys.Tap):
            check_touch(wiring)
        elif isinstance(step, keys.Hold):
            check_button((keys.as_pressed(step, labels) if labels else step).button, wiring)
    keys.check_taps(steps, (wiring.glass.width, wiring.glass.height))


def check_button(name: str, wiring: Wiring) -> None:
    if name in wiring.buttons:
        return
    if set(wiring.buttons.values()) <= {BOOTSEL}:
        raise UserError(f"This device has no buttons, and so no {name}. Use tap:X,Y instead.")
    raise UserError(f"This device has no {name} button. Use prev and next to move.")


def check_touch(wiring: Wiring) -> None:
    if not wiring.touch:
        raise UserError(
            "This device has no touch screen. Use its buttons, or a device such as pico-touch28."
        )
