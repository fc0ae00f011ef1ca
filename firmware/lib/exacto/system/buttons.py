"""Turns key changes into presses: debounced, with those that move a cursor repeating when held."""

from adafruit_ticks import ticks_diff

from exacto.devices import BACK, LEFT, OK, PREV, TAP, TYPED, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device

BOUNCE_MS = 25
_FIRST_REPEAT_MS = 400
_REPEAT_MS = 150
_STUCK_MS = 10000  # nobody holds a key this long on purpose
_ONCE = (OK, BACK, TYPED)
_EXTRA_PRESS_MS = 400


def moved(at: int, button: int, count: int) -> int:
    """A cursor's index in a list, wrapping round. Up and left go back, as previous does."""
    return (at + (-1 if button in (PREV, UP, LEFT) else 1)) % count


class ExtraPresses:
    """A thumb that has been hurrying one screen must not act on the next.

    Once they are expected, OK and taps are dropped until they pause, or another button is pressed.
    """

    def __init__(self) -> None:
        self.pause_ms = 0  # the pause that ends the extra presses; 0 while none are expected
        self._since: int | None = None

    def expect(self, pause_ms: int = _EXTRA_PRESS_MS) -> None:
        self.pause_ms, self._since = pause_ms, None

    def step(self, now: int) -> None:
        """The pause counts from here, so not while the next screen is being drawn."""
        if self._since is None:
            self._since = now
        elif ticks_diff(now, self._since) >= self.pause_ms:
            self.pause_ms = 0

    def is_one(self, button: int) -> bool:
        self.expect(self.pause_ms if button in (OK, TAP) else 0)
        return self.pause_ms > 0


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
