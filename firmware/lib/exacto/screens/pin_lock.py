"""Checks the staff PIN. Wrong tries slow the next, across a restart too."""

from adafruit_ticks import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts

_WAIT_SECONDS = (0, 2, 5, 15, 30, 60)  # by wrong tries in a row
_MOST_COUNTED = len(_WAIT_SECONDS) - 1  # the count stops, so guessing cannot wear out the flash


class PinLock:
    def __init__(self, parts: "Parts") -> None:
        self.parts = parts

    def has_pin(self) -> bool:
        return bool(self.parts.settings["pin"])

    def seconds_left(self) -> int:
        """Until the next try."""
        parts = self.parts
        wait = _WAIT_SECONDS[min(parts.saves.wrong_pins, _MOST_COUNTED)]
        waited = ticks_diff(parts.device.ticks(), parts.pin_wait_began) // 1000
        return wait - waited if 0 <= waited < wait else 0  # after three days, `waited` is negative

    def accepts(self, typed: str) -> bool:
        parts, saves = self.parts, self.parts.saves
        right = typed == parts.settings["pin"]
        saves.wrong_pins = 0 if right else min(saves.wrong_pins + 1, _MOST_COUNTED)
        saves.commit()  # before the answer shows, or switching off would spare the wait
        if not right:
            parts.pin_wait_began = parts.device.ticks()
        return right
