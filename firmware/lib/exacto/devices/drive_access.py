"""Whether the save file can be written with no risk to the rest of the drive."""

import gc
import os

import storage

from exacto.devices import SAVE_FILE_LABEL, chips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MAP_OF_ONE_PIECE = 48  # bytes of heap; each further piece takes 16 more
_LARGEST_INTERNAL_DRIVE = 524288


def is_hidden() -> bool:
    """Whether no computer can have the drive, as in a kiosk."""
    return not storage.getmount("/").readonly


def opened_for_writing(path: str) -> "BinaryIO | None":
    """None if that would not be safe. Raises RuntimeError while a computer has the drive."""
    must_ask = not is_hidden()
    if must_ask:  # in such a way that a computer which arrives just now can still write
        storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
    try:
        file = open(path, "r+b")  # noqa: SIM115
        is_ours = file.read(len(SAVE_FILE_LABEL)) == SAVE_FILE_LABEL
        return file if is_ours and _is_in_one_piece(path) and _erases_as_expected() else None
    except OSError:
        return None
    finally:
        if must_ask:
            storage.remount("/", readonly=True)


def _is_in_one_piece(path: str) -> bool:
    """Where a file is in pieces, other files lie in the blocks that a write to it erases.

    CircuitPython does not say. But it puts a map of the pieces on the heap for a file that is
    opened only to read. If a release ever stops doing so, no file passes.
    """
    return _heap_to_open(path, "rb") - _heap_to_open(path, "r+b") == _MAP_OF_ONE_PIECE


def _heap_to_open(path: str, mode: str) -> int:
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    with open(path, mode):
        return gc.mem_alloc() - before  # type: ignore[attr-defined]


def _erases_as_expected() -> bool:
    """A device with no flash chip keeps its drive in the microcontroller, which cannot append."""
    _, cluster_bytes, clusters = os.statvfs("/")[:3]
    return not chips.running().file_appends or cluster_bytes * clusters > _LARGEST_INTERNAL_DRIVE
