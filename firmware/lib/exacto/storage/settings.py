"""The settings in force. setting_table.py declares them, and settings_file/ reads them."""

from exacto.words import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from exacto.storage.saves import Saves


ANY_LINE = -1  # the crc of every line, while settings.toml cannot be read
# A set-up offers these too. They are here because the table of settings does not stay in memory.
LEVEL_NAMES = (message("Easy"), message("Normal"), message("Hard"))
FIRST_TO = (0, 2, 3, 4, 5, 7)


def step_after(value: int, steps: "Sequence[int]") -> int:
    """The first step above this value, or else round to the lowest."""
    for step in steps:
        if step > value:
            return step
    return steps[0]


def still_outranking(from_menu: dict[str, list], crcs: dict[str, int]) -> dict[str, int | str]:
    """A menu change outranks settings.toml until that setting's line in the file is edited.

    `crcs` has a checksum of each line, and a change keeps the one that its line then had.
    """
    return {
        name: value
        for name, (value, crc) in from_menu.items()
        if crc == ANY_LINE or crcs.get(name, 0) in (crc, ANY_LINE)
    }


class Settings:
    def __init__(self, from_file: dict, crcs: dict[str, int], saves: "Saves") -> None:
        """`from_file` has every setting: the file's value, or else the default."""
        self.crcs = crcs
        self.saves = saves
        self.values = dict(from_file)
        self.values.update(still_outranking(saves.settings, crcs))
        self.unsaved = False
        self.in_doubt = False  # whether a PIN or kiosk mode may have been lost to damage

    def __getitem__(self, name: str) -> "Any":
        return self.values[name]

    def is_locked(self) -> bool:
        """Whether the staff menu is locked."""
        return bool(self["pin"] or self["kiosk"] or self.in_doubt)

    def change(self, name: str, value: int | str) -> None:
        """It holds at once, and outlives the power after `save`."""
        if value != self.values[name]:
            self.values[name] = value
            self.saves.settings[name] = [value, self.crcs.get(name, 0)]
            self.unsaved = True

    def save(self) -> None:
        """The loop writes the changes as soon as the screen has been drawn."""
        self.unsaved = False
        self.saves.kiosk = b"K" + self["pin"].encode() if self["kiosk"] else b""
        self.saves.due = True
