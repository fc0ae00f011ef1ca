"""A computer that cannot reach nvm starts a new week by leaving a file. See docs/formats.md.

The file names the runs that were collected, so a run that is played later is never dropped. It
also names the device's tallies, so it means nothing on another device, or after a restore.
"""

import struct
from binascii import crc32

from exacto.storage.saves import MOST_SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves, Score

NEW_WEEK_FILE = "exacto_new_week.bin"
_KIND = b"EXWK\x01"  # which ends in the format's version
_RUN_BYTES = 10


def heading(saves: "Saves") -> bytes:
    return _KIND + struct.pack("<I", crc32(saves.tallies))


def packed(score: "Score") -> bytes:
    return struct.pack("<IIH", score.device, score.serial, score.points)


def drop_collected(drive: str, saves: "Saves") -> None:
    """At every start, since the device cannot delete the file."""
    try:
        with open(drive + "/" + NEW_WEEK_FILE, "rb") as file:
            ours = heading(saves)
            data = file.read(MOST_SCORES * _RUN_BYTES) if file.read(len(ours)) == ours else b""
    except OSError:
        return
    runs = [data[at : at + _RUN_BYTES] for at in range(0, len(data), _RUN_BYTES)]
    saves.remove_scores([rank for rank, score in enumerate(saves.scores) if packed(score) in runs])
