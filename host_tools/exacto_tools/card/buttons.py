"""What a card calls each of a device's buttons."""

from typing import NamedTuple

from exacto_tools.catalogue import DeviceInfo

LETTERS = 2  # as on the screen


class Key(NamedTuple):
    label: str
    held: bool = False


class Keys(NamedTuple):
    ok: Key
    back: Key
    previous: Key | None = None  # None where a pad or a stick moves
    next: Key | None = None


def of(device: DeviceInfo) -> Keys:
    """A button that the device lacks is another one, held."""
    ok, back, *moves = device.labels
    ok_key = _key(ok, "✓")
    keys = Keys(ok_key, ok_key._replace(held=True) if back is None else _key(back, "←"))
    if not moves:
        return keys
    previous, next_key = moves[0], _key(moves[1], "▸")
    previous_key = next_key._replace(held=True) if previous is None else _key(previous, "◂")
    return keys._replace(previous=previous_key, next=next_key)


def _key(label: str | None, sign: str) -> Key:
    """One with no label gets the sign that the screen shows for it."""
    return Key((label or sign)[:LETTERS])
