"""All that a collection reads from one device."""

from dataclasses import dataclass

from exacto.storage.saves import ID, Saves
from exacto_tools.connection.boot_out import as_numbers
from exacto_tools.payload.settings import Values

MOST_MODEL_LETTERS = 40
_FIRST_WITH_IDS = (1, 3)


@dataclass
class Reading:
    place: str  # its port, or its folder
    model: str
    uid: str
    version: str
    settings: Values
    saves: Saves  # can be written for as long as the device's console is open
    notes: list[str]

    @property
    def id(self) -> str:
        return ID % self.saves.journal.device_id


def is_before_ids(version: str) -> bool:
    """Such a game cannot be collected from, since nothing tells its runs apart."""
    return as_numbers(version) < _FIRST_WITH_IDS


def damage_in(saves: Saves) -> list[str]:
    return [f"damaged: {name.lower()}" for name in sorted(set(saves.damaged.values()))]
