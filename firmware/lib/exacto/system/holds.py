"""Two or three buttons: holding OK is back, and holding next is previous.

Such a button's short press counts when it is let go.
"""

from adafruit_ticks import ticks_diff

from exacto.devices import BACK, NEXT, OK, PREV
from exacto.system.buttons import BOUNCE_MS, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device, Labels

HOLD_MS = 600  # longer than a small child's press


def when_held(labels: "Labels") -> dict[int, int]:
    """What each button stands for when it is held, on a device with these labels."""
    stand_ins = zip(((OK, BACK), (NEXT, PREV)), labels[1:])
    return dict([pair for pair, label in stand_ins if label is None])


class HoldButtons(Buttons):
    def __init__(self, device: "Device") -> None:
        super().__init__(device)
        self._when_held = when_held(device.labels)
        self._undecided: int | None = None  # a key that has not yet shown what it means
        self._down_at = 0
        self._put_off: int | None = None  # a key that was pressed meanwhile

    def next(self, now: int) -> int | None:
        key = self.new_press(now) if self._put_off is None else self._put_off
        self._put_off = None
        if self._undecided is not None:
            self._put_off = key
            return self._decide(self._undecided)
        if key is None:
            button = self.repeat(now)
            return None if button is None else self._when_held.get(button, button)
        if self.device.keymap[key] not in self._when_held:
            return self.device.keymap[key]
        self._undecided, self._down_at = key, self.changed_at[key] or 0
        return self.next(now)

    def forget(self, now: int) -> None:
        super().forget(now)
        self._undecided = None

    def _decide(self, key: int) -> int | None:
        """Another press settles it at once, so that the two keep their order."""
        button, changed_at = self.device.keymap[key], self.changed_at[key] or 0
        now = self.device.ticks()  # asked anew, so that no event is later
        may_wait = self._put_off is None
        is_down = may_wait and self.held == key
        held_ms = ticks_diff(now if is_down else changed_at, self._down_at)
        if self._put_off != key and held_ms >= HOLD_MS:
            button = self._when_held[button]
            self.repeat_after += HOLD_MS * is_down
        elif is_down or (may_wait and ticks_diff(now, changed_at) < BOUNCE_MS):
            return None
        self._undecided = None
        return button
