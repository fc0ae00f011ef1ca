"""Who a device is, and on which devices its play counts were counted. See docs/formats.md.

A tally begins when a device makes its id, and at each restore. It has what was counted from then
until the next began. So a computer counts each match once, wherever the counts have travelled.
"""

import struct
from binascii import crc32
from collections import namedtuple

from exacto.storage.saves import COUNT_NAMES, TOP_TEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from exacto.storage.saves import Saves

LAYOUT = "<3I7I"
MOST = 4  # that a device keeps; the last is its own
BEFORE_IDS = 0  # the serial of a tally that was counted by a release without ids

# Its device's id and a serial number, which together name it; a checksum of that device's UID; and
# the play counts as they stood when it began.
Tally = namedtuple("Tally", ("device", "serial", "chip", "start"))


def crc_of(uid: bytes) -> int:
    return crc32(uid) & 0xFFFFFF


def begin(saves: "Saves", earlier: "Sequence[Tally]", chip: int) -> None:
    """A tally of the device's own, from its counts as they stand."""
    saves.serial = max(saves.serial, TOP_TEN) + 1  # the lower ones are for runs from before ids
    start = [saves.counts[name] for name in COUNT_NAMES]
    kept = list(earlier[1 - MOST :]) + [Tally(saves.journal.device_id, saves.serial, chip, start)]
    saves.tallies = b"".join([struct.pack(LAYOUT, *(one[:3] + tuple(one.start))) for one in kept])


def unpacked(data: bytes) -> list[Tally]:
    size = struct.calcsize(LAYOUT)
    if len(data) % size or len(data) > MOST * size:
        raise ValueError
    numbers = [struct.unpack_from(LAYOUT, data, at) for at in range(0, len(data), size)]
    return [Tally(fields[0], fields[1], fields[2], fields[3:]) for fields in numbers]
