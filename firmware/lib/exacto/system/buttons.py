"""Turns key changes into presses: debounced, with those that move a cursor repeating when held."""

from exacto.devices import BACK, LEFT, NEXT, OK, PREV, TAP, UP
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device

_BOUNCE_MS = 25
_FIRST_REPEAT_MS = 400
_REPEAT_MS = 150
_STUCK_MS = 10000  # nobody holds a key this long on purpose
_ONCE = (OK, BACK, TAP)
EXTRA_PRESS_MS = 400  # a second press this soon is an impatient thumb's, and not the next player's


def along_a_list(button: int) -> int:
    """What a button does where there is only a previous and a next."""
    if button < UP:
        return button
    return PREV if button in (UP, LEFT) else NEXT


def moved(at: int, button: int, count: int) -> int:
    """A cursor's index after previous or next, wrapping round."""
    return (at + (1 if button == NEXT else -1)) % count


class Buttons:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self._changed_at: list[int | None] = [None] * len(device.keymap)
        self._held: int | None = None  # the last key pressed, so a stuck one blocks no other
        self._pressed_at = 0
        self._repeat_after = 0

    def next(self, now: int) -> int | None:
        while event := self.device.next_key():
            key, before = event.key_number, self._changed_at[event.key_number]
            self._changed_at[key] = event.timestamp
            if not event.pressed:
                self._held = None if key == self._held else self._held
                continue
            self._held, self._pressed_at, self._repeat_after = key, now, _FIRST_REPEAT_MS
            if before is None or since(before, event.timestamp) >= _BOUNCE_MS:
                return self.device.keymap[key]
        if self._held is None:
            return None
        button, held_for = self.device.keymap[self._held], since(self._pressed_at, now)
        if held_for > _STUCK_MS or button in _ONCE:
            self._held = None
        elif held_for >= self._repeat_after:
            self._repeat_after = held_for + _REPEAT_MS
            return button
        return None

    def forget(self, now: int) -> None:
        """Drop presses already made, and stop a held key repeating."""
        while self.next(now) is not None:
            pass
        self._held = None
