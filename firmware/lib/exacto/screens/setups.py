"""The last set-up under each entry of the title, which outlives the power. See docs/formats.md."""

import struct

from exacto.rules.setup import LEVELS, MOST_PLAYERS, SEAT_KINDS, Setup
from exacto.screens import modes
from exacto.storage.saves import SETUPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens.modes import Mode
    from exacto.storage.session import Session

# The mode's icon, the owner's defaults at the time, level, first to, players, seats and animals.
_SETUP = "<8s3sBBB6s6s"
_NAME = "8s"
_MOST_FIRST_TO = 8


def last(session: "Session", entry: str) -> "tuple[Mode, Setup]":
    """The stored set-up. The settings' own, if they have changed since or it makes no sense."""
    offered, defaults = modes.under(entry), _defaults(session)
    for stored in _stored(session):
        name, its_defaults, level, first_to, players, seats, animals = struct.unpack(_SETUP, stored)
        for mode in offered:
            if name == _name_of(mode) and its_defaults == defaults:
                setup = Setup(list(seats[:players]), level, first_to)
                setup.animals = list(animals)
                if _is_sound(setup, mode.rules().first_setup(*defaults)):
                    return mode, setup
    return offered[0], offered[0].rules().first_setup(*defaults)


def remember(session: "Session", mode: "Mode", setup: Setup) -> None:
    choices = (
        setup.level,
        setup.first_to,
        len(setup.seats),
        bytes(setup.seats),
        bytes(setup.animals),
    )
    latest, earlier = (
        struct.pack(_SETUP, _name_of(mode), _defaults(session), *choices),
        _stored(session),
    )
    if latest not in earlier:
        names = [_name_of(one) for one in modes.MODES if one.entry != mode.entry]
        others = [stored for stored in earlier if struct.unpack_from(_NAME, stored)[0] in names]
        session.family[SETUPS] = b"".join([latest] + others)
        session.reach(session.saves.stage)


def _stored(session: "Session") -> list[bytes]:
    data, size = session.family.get(SETUPS, b""), struct.calcsize(_SETUP)
    return [data[at : at + size] for at in range(0, len(data) - size + 1, size)]


def _name_of(mode: "Mode") -> bytes:
    return struct.pack(_NAME, mode.icon.encode())


def _defaults(session: "Session") -> bytes:
    return bytes([session.settings[name] for name in ("players", "level", "first_to")])


def _is_sound(setup: Setup, usual: Setup) -> bool:
    return (
        min(len(setup.seats), 2) == min(len(usual.seats), 2)
        and max(setup.seats) < SEAT_KINDS
        and setup.level < len(LEVELS)
        and setup.first_to <= _MOST_FIRST_TO
        and sorted(setup.animals) == list(range(MOST_PLAYERS))
    )
