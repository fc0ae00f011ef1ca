"""Blinka's displayio, kept off the computer's pins and made to refuse what CircuitPython refuses.

Import this before any firmware that draws.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

# displayio imports these, but needs their classes only for annotations and for real panels.
# Blinka's own would detect a board such as a Raspberry Pi, and load the drivers for its pins.
PIN_MODULES = {"busio": ("I2C", "SPI"), "digitalio": ("DigitalInOut",), "microcontroller": ("Pin",)}
for _module, _classes in PIN_MODULES.items():
    sys.modules[_module] = ModuleType(_module)
    vars(sys.modules[_module]).update(dict.fromkeys(_classes, object))

import displayio  # must come before vectorio

# isort: split
import bitmaptools
import busdisplay
import fourwire
import vectorio

from exacto_tools.simulator.reading_bitmaps import DEPTHS, read_packed

__all__ = ["busdisplay", "displayio", "fourwire", "painting"]


class Painting:
    """Long runs that look at no picture turn this off: calls are checked, and paint nothing."""

    on = True


painting = Painting()


def _checked(owner: Any, name: str, paints: bool = False) -> Callable[[Callable[..., None]], None]:
    def install(check: Callable[..., None]) -> None:
        lenient = getattr(owner, name)

        @wraps(lenient)
        def strict(*args: Any, **kwargs: Any) -> Any:
            check(*args, **kwargs)
            return lenient(*args, **kwargs) if painting.on or not paints else None

        setattr(owner, name, strict)

    return install


def _within(what: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, int):
        raise TypeError(f"{what} must be of type int, not {type(value).__name__}")
    if not low <= value <= high:
        raise ValueError(f"{what} must be {low}-{high}")


def _index(grid: Any, index: Any) -> None:
    if isinstance(index, int):
        _within("index", index, 0, grid.width * grid.height - 1)
    else:
        _within("x", index[0], 0, grid.width - 1)
        _within("y", index[1], 0, grid.height - 1)


_checked(displayio.Bitmap, "__getitem__")(_index)


@_checked(displayio.Bitmap, "__setitem__")
def _set_pixel(bitmap: Any, index: Any, value: int) -> None:
    _index(bitmap, index)
    _within("value", value, 0, bitmap._bitmask)


@_checked(displayio.Bitmap, "fill", paints=True)
def _fill(bitmap: Any, value: int) -> None:
    _within("value", value, 0, bitmap._bitmask)


@_checked(displayio.TileGrid, "__setitem__")
def _set_tile(grid: Any, index: Any, tile: int) -> None:
    _index(grid, index)
    _within("tile", tile, 0, grid._tiles_in_bitmap - 1)


@_checked(displayio.Palette, "__setitem__")
def _set_colour(palette: Any, index: int, _colour: object) -> None:
    _within("index", index, 0, len(palette) - 1)


@_checked(bitmaptools, "fill_region", paints=True)
def _fill_region(bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _region(bitmap, x1, y1, x2, y2)
    _within("value", value, 0, bitmap._bitmask)


@_checked(bitmaptools, "blit", paints=True)
def _blit(target: Any, source: Any, x: int, y: int, **options: Any) -> None:
    _within("x", x, 0, target.width - 1)
    _within("y", y, 0, target.height - 1)
    x2, y2 = options.get("x2") or source.width, options.get("y2") or source.height
    _region(source, options.get("x1", 0), options.get("y1", 0), x2, y2)
    if target._bits_per_value < source._bits_per_value:
        raise ValueError("source palette too large")


blinkas_readinto = bitmaptools.readinto


def _quick_readinto(bitmap: Any, file: Any, bits_per_pixel: int, *more: Any, **named: Any) -> None:
    if more or named or bits_per_pixel not in DEPTHS or bitmap._bits_per_value not in DEPTHS:
        blinkas_readinto(bitmap, file, bits_per_pixel, *more, **named)
    else:
        read_packed(bitmap, file, bits_per_pixel)


bitmaptools.readinto = _quick_readinto


@_checked(bitmaptools, "readinto", paints=True)
def _readinto(_bitmap: Any, _file: Any, bits_per_pixel: int, *_more: Any, **_named: Any) -> None:
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")


def _region(bitmap: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    _within("x1", x1, 0, bitmap.width)
    _within("y1", y1, 0, bitmap.height)
    _within("x2", x2, x1, bitmap.width)
    _within("y2", y2, y1, bitmap.height)


def _no_new_attributes(native: Any) -> None:
    def set_attribute(self: object, name: str, value: object) -> None:
        if name[0] == "_":  # Blinka's own, which it sets so often that the short way matters
            self.__dict__[name] = value
        elif type(self) is native and not hasattr(native, name):
            raise AttributeError(f"can't set attribute {name!r}")
        else:
            object.__setattr__(self, name, value)

    native.__setattr__ = set_attribute


for _native in (displayio.Group, displayio.TileGrid, displayio.Bitmap, vectorio.Rectangle):
    _no_new_attributes(_native)

# The firmware refreshes by hand, so Blinka's refresh thread would only burn time.
displayio._stop_background()  # type: ignore[attr-defined]
