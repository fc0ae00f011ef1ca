"""How each display board is wired to the Pico.

Kept apart from the firmware's device files on purpose: a wrong pin there must show here.
"""

from dataclasses import dataclass

from exacto_tools.errors import UserError

MARK_PIN = 22  # free on both boards


@dataclass(frozen=True)
class Wiring:
    width: int
    clock: int
    data: int
    select: int
    command: int
    reset: int | None
    backlight: int
    buttons: dict[str, int]
    height: int = 240
    mark: int = MARK_PIN


WIRINGS = {
    "pico-lcd13": Wiring(
        width=240,
        clock=10,
        data=11,
        select=9,
        command=8,
        reset=12,
        backlight=13,
        buttons={"prev": 16, "next": 20, "ok": 15, "back": 17}
        | {"up": 2, "down": 18, "press": 3, "x": 19, "y": 21},
    ),
    "pico-display2": Wiring(
        width=320,
        clock=18,
        data=19,
        select=17,
        command=16,
        reset=None,
        backlight=20,
        buttons={"prev": 12, "next": 14, "ok": 15, "back": 13},
    ),
}


def wiring_of(device: str) -> Wiring:
    try:
        return WIRINGS[device.strip().lower().replace("_", "-")]
    except KeyError:
        raise UserError(
            f"The emulator cannot be {device!r}. Choose {' or '.join(WIRINGS)}, "
            "or use `exacto play` for the other devices."
        ) from None
