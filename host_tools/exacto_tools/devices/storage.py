"""Opens saves that the computer has in hand, in the same way as the device that made them."""

from typing import NamedTuple

from exacto.devices.chips import Chip
from exacto.devices.contract import Nvm
from exacto.storage.opening import open_saves
from exacto.storage.saves import Saves


class _Storage(NamedTuple):
    nvm: Nvm
    chip: Chip


def saves_in(nvm: Nvm, chip: Chip) -> Saves:
    return open_saves(_Storage(nvm, chip))
