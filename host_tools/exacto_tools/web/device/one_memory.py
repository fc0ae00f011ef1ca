"""One memory for every view: the saves, as the page stores them. See docs/formats.md.

Boards are solved for one screen, so a paused game stays with its screen. To keep its game's place
in the top ten, each screen is a device of its own, with an id and serial numbers.
"""

import json

from exacto.storage import tallies
from exacto.storage.finding import latest_journal
from exacto.storage.journal import EXTEND
from exacto.storage.ring import BLOCK
from exacto.storage.saves import GAME_FORMAT_1, GAMES, GAMES_FORMAT_2, SERIAL, STAGE, TALLIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Storage

_OF_GAMES = (GAME_FORMAT_1, STAGE) + GAMES_FORMAT_2 + sum(GAMES, ())
_OF_A_SCREEN = _OF_GAMES + (SERIAL, TALLIES)
_SHARED = "shared"


class OneMemory:
    def __init__(self, stored: str) -> None:
        """What is garbled is left out. The firmware checks each section that remains."""
        self._parts: dict[str, dict[int, bytes]] = {}  # the shared one, and one a screen size
        try:
            parts = json.loads(stored)
        except ValueError:
            return
        for name, part in parts.items() if isinstance(parts, dict) else ():
            self._parts[name] = _sections_in(part) if isinstance(part, dict) else {}

    def as_stored(self) -> str:
        return json.dumps(
            {
                name: {str(section): data.hex() for section, data in part.items()}
                for name, part in self._parts.items()
            }
        )

    def paused(self) -> list[str]:
        """The sizes on which a game waits."""
        latest_game = GAMES[0][0]
        return [size for size, part in self._parts.items() if latest_game in part]

    def put_on(self, device: "Storage", size: str) -> None:
        """Fill a device's blank nvm with what this screen is to see."""
        sections = self._parts.get(_SHARED, {}) | self._parts.get(size, {})
        if sections:
            journal = latest_journal(device)[0]
            journal.change_id(_id_in(sections))
            journal.save(sections)

    def take(self, sections: dict[int, bytes], size: str) -> None:
        """What the firmware has saved, on this screen."""
        self._parts[size], self._parts[_SHARED] = {}, {}
        for section, data in sections.items():
            self._parts[size if section in _OF_A_SCREEN else _SHARED][section] = data


def _sections_in(part: dict) -> dict[int, bytes]:
    sections = {}
    for section, digits in part.items():
        try:
            if 0 < int(section) < EXTEND and len(digits) <= 2 * BLOCK:
                sections[int(section)] = bytes.fromhex(digits)
        except (TypeError, ValueError):
            pass
    return sections


def _id_in(sections: dict[int, bytes]) -> int:
    """With no sound tally, the firmware makes a new id."""
    try:
        return tallies.unpacked(sections.get(TALLIES, b""))[-1].device
    except (IndexError, ValueError):
        return 0
