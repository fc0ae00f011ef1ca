"""What differs from one microcontroller to the next. A new chip is one row."""

import sys


class Chip:
    def __init__(
        self,
        name: str,
        platforms: tuple[str, ...],
        nvm_bytes: int,
        nvm_erases: int,
        nvm_appends: bool = False,
        light_sleep: bool = False,
    ) -> None:
        self.name = name  # a device file's CHIP
        self.platforms = platforms  # what CircuitPython's sys.platform says
        self.nvm_bytes = nvm_bytes
        self.nvm_erases = nvm_erases  # that the flash is typically rated for
        self.nvm_appends = nvm_appends  # whether blank bytes can be written with no erase
        self.light_sleep = light_sleep  # whether it draws less than a plain wait


CHIPS = (
    Chip("rp2", ("RP2040", "RP2350"), 4096, 100000, nvm_appends=True, light_sleep=True),
    Chip("samd51", ("MicroChip SAMD51",), 8192, 10000),
)
UNKNOWN = Chip("unknown", (), 4096, 10000)  # the cautious choices


def named(name: str) -> Chip:
    for chip in CHIPS:
        if chip.name == name:
            return chip
    return UNKNOWN


def running() -> Chip:
    """For boot.py and safemode.py, which need the saves but no device."""
    for chip in CHIPS:
        if sys.platform in chip.platforms:
            return chip
    return UNKNOWN
