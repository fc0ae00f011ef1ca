"""All that a collection reads from one device."""

from dataclasses import dataclass

from exacto.storage.saves import ID, Saves
from exacto_tools.payload.settings import Values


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


def damage_in(saves: Saves) -> list[str]:
    return [f"damaged: {name.lower()}" for name in sorted(set(saves.damaged.values()))]
