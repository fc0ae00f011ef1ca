"""Opens saves that the computer has in hand, in the same way as the device that made them."""

import secrets
from typing import NamedTuple

from exacto.devices.chips import Chip
from exacto.devices.contract import Flash, SaveFile
from exacto.storage.opening import open_saves
from exacto.storage.saves import ID, Saves


class LentFile:
    """A save file that cannot be written, because a computer has the drive."""

    writable = is_hidden = False
    is_sound = lent = True

    def __init__(self, content: bytes = b"") -> None:
        self._content = content

    def __len__(self) -> int:
        return len(self._content)

    def __getitem__(self, where: slice) -> bytes:
        return self._content[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        raise PermissionError("Only the device writes its save file.")

    def is_wanted(self) -> bool:
        return True

    def lend(self) -> None:
        """The file is lent already."""

    def take_back(self) -> bool:
        return False


def random_id() -> int:
    return secrets.randbelow(0xFFFFFF) + 1


class HeldStorage(NamedTuple):
    nvm: Flash
    chip: Chip
    uid: bytes
    file: SaveFile

    def new_id(self) -> int:
        return random_id()


def saves_in(nvm: Flash, chip: Chip, uid: bytes, file: SaveFile | None = None) -> Saves:
    return open_saves(HeldStorage(nvm, chip, uid, LentFile() if file is None else file))


def saves_in_file(content: bytes, chip: Chip, uid: bytes) -> Saves:
    """The saves as they were when the computer took the drive, for a tool with no port."""
    # An RP2 that finds its nvm blank takes the file for a clone's, and makes a new id.
    chip = chip._replace(nvm_appends=False)
    return saves_in(bytearray(b"\xff" * chip.nvm_bytes), chip, uid, LentFile(content))


def stored_id(saves: Saves) -> str:
    """As the staff menu shows it. Empty if the device has yet to make one."""
    return "" if saves.has_new_id else ID % saves.journal.device_id
