"""The save file as a flash puts it on the drive. Only the device writes to it after that."""

from exacto.devices import SAVE_FILE_LABEL
from exacto.devices.chips import Chip
from exacto.storage.finding import FEWEST_IN_FILE
from exacto.storage.ring import BLOCK

MARGINS = 2


def blank(chip: Chip) -> bytes:
    """Zeros, so that the first save in a block has to erase it.

    A chip that we do not know gets the smallest, since the device itself may know better.
    """
    blocks = max(chip.file_blocks, FEWEST_IN_FILE) + MARGINS
    return SAVE_FILE_LABEL.ljust(blocks * BLOCK, b"\0")


def is_ours(content: bytes | None) -> bool:
    return content is not None and content.startswith(SAVE_FILE_LABEL)
