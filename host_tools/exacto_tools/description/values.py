"""Each kind of value in a description. A reader's ValueError says what the value must be."""

import re
from collections.abc import Callable
from typing import TypeVar

from exacto.draw.metrics import LARGEST_SCREEN, SMALLEST_SCREEN
from exacto.rules.deck import LEAST_ASPECT, MOST_ASPECT
from exacto.rules.geometry import SQUARE

Choice = TypeVar("Choice")
Reader = Callable[[str], object]

# What people write for a pin that is not there.
_NO_PIN = ("", "-", "-1", "NONE", "NO", "NULL", "NIL", "NC", "N/C", "N/A", "FALSE", "OFF", "UNUSED")
_SUPPLY = re.compile(r"GND|GROUND|VCC|VDD|VBUS|VSYS|3V3|3\.3 ?V|3V|5 ?V")


def pin(text: str) -> str:
    name = text.upper().removeprefix("BOARD.")
    if is_no_pin(name) or not re.fullmatch(r"[A-Z][A-Z0-9_]{0,31}", name):
        raise ValueError('the name of a pin in CircuitPython\'s `board`, such as "GP10" or "D5"')
    return name


def optional_pin(text: str) -> str | None:
    """None for a line that is not connected, or is tied to the supply."""
    return None if is_no_pin(text) else pin(text)


def is_no_pin(text: str) -> bool:
    name = text.strip().upper()
    return name in _NO_PIN or bool(_SUPPLY.fullmatch(name))


def pixel_aspect(text: str) -> float:
    """To thousandths, as a deck file holds it."""
    is_number = re.fullmatch(r"[0-9]([.,][0-9]{1,20})?", text)
    aspect = round(float(text.replace(",", ".")) * SQUARE) if is_number else 0
    if not LEAST_ASPECT <= aspect <= MOST_ASPECT:
        least, most = LEAST_ASPECT / SQUARE, MOST_ASPECT / SQUARE
        raise ValueError(f"a pixel's height over its width, from {least} to {most}")
    return aspect / SQUARE


def size(text: str) -> str:
    sides = re.fullmatch(r"([0-9]{1,4}) *x *([0-9]{1,4})", text.lower())
    screen = (int(sides[1]), int(sides[2])) if sides else (0, 0)
    if not _is_in_range(screen):
        turn = ". Swap the two, and turn it with rotation = 90" * _is_in_range(screen[::-1])
        limits = '"{}x{}" to "{}x{}"'.format(*SMALLEST_SCREEN, *LARGEST_SCREEN)
        raise ValueError(f"the width and height in pixels, from {limits}{turn}")
    return "{}x{}".format(*screen)


def _is_in_range(screen: tuple[int, ...]) -> bool:
    limits = zip(SMALLEST_SCREEN, screen, LARGEST_SCREEN, strict=True)
    return all(least <= side <= most for least, side, most in limits)


def label(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9<>+-]{0,2}", text):
        raise ValueError('up to two letters or digits, such as "A" or "D1"')
    return text


def whole(least: int, most: int) -> Reader:
    def read(text: str) -> int:
        digits = text.replace("_", "")
        if not (re.fullmatch(r"[0-9]{1,10}", digits) and least <= int(digits) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(digits)

    return read


def one_of(*choices: Choice) -> Callable[[str], Choice]:
    by_text = {str(choice).lower(): choice for choice in choices}

    def read(text: str) -> Choice:
        if text.lower() not in by_text:
            *others, last = by_text
            raise ValueError(f"{', '.join(others)} or {last}")
        return by_text[text.lower()]

    return read
