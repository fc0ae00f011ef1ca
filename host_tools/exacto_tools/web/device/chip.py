"""The part of the browser's device that holds the saves while the firmware runs."""

from random import randrange

from exacto.devices.chips import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Saving costs nothing, so it is done as often as on a chip that appends. With no safe mode, the
# firmware refuses to be a kiosk.
CHIP = Chip("browser", (), 4096, 4096, 0, True, 0, False, False, "", False)


class NoFile:
    """The page stores the saves whole or not at all, so they need no second copy."""

    writable = is_sound = lent = False
    is_hidden = True

    def __len__(self) -> int:
        return 0

    def is_wanted(self) -> bool:
        return False


class Flash:
    """This nvm lasts until the next switch-on. one_memory.py fills it, and stores the saves."""

    chip = CHIP
    file: "Any" = NoFile()
    uid = b""

    def __init__(self, stored: bytes = b"") -> None:
        self.nvm = bytearray(stored + b"\xff" * (CHIP.nvm_bytes - len(stored)))

    def new_id(self) -> int:
        return randrange(1, 0x1000000)
