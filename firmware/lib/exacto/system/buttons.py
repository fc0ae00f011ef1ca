"""Turns key changes into presses: debounced, with those that move a cursor repeating when held."""

from adafruit_ticks import ticks_diff

from exacto.devices import BACK, LEFT, OK, PREV, TAP, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device

BOUNCE_MS = 25
_FIRST_REPEAT_MS = 400
_REPEAT_MS = 150
_STUCK_MS = 10000  # nobody holds a key this long on purpose
_ONCE = (OK, BACK, TAP)
EXTRA_PRESS_MS = 400  # a second press this soon is an impatient thumb's, and not the next player's


def moved(at: int, button: int, count: int) -> int:
    """A cursor's index in a list, wrapping round. Up and left go back, as previous does."""
    return (at + (-1 if button in (PREV, UP, LEFT) else 1)) % count


class Buttons:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.changed_at: list[int | None] = [None] * len(device.keymap)
        self.held: int | None = None  # the last key pressed, so a stuck one blocks no other
        self.repeat_after = 0
        self._pressed_at = 0

    def next(self, now: int) -> int | None:
        key = self.new_press(now)
        return self.repeat(now) if key is None else self.device.keymap[key]

    def new_press(self, now: int) -> int | None:
        """The number of the next key that went down."""
        while event := self.device.next_key():
            key, before = event.key_number, self.changed_at[event.key_number]
            self.changed_at[key] = event.timestamp
            if not event.pressed:
                self.held = None if key == self.held else self.held
                continue
            self.held, self._pressed_at, self.repeat_after = key, now, _FIRST_REPEAT_MS
            if before is None or not 0 <= ticks_diff(event.timestamp, before) < BOUNCE_MS:
                return key
        return None

    def repeat(self, now: int) -> int | None:
        if self.held is None:
            return None
        button, held_for = self.device.keymap[self.held], ticks_diff(now, self._pressed_at)
        if held_for > _STUCK_MS or button in _ONCE:
            self.held = None
        elif held_for >= self.repeat_after:
            self.repeat_after = held_for + _REPEAT_MS
            return button
        return None

    def forget(self, now: int) -> None:
        """Drop presses already made, and stop a held key repeating."""
        while self.next(now) is not None:
            pass
        self.held = None
