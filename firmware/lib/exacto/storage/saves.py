"""What the device remembers. Change the attributes, then `commit`."""

import json
import struct

from exacto.storage.journal import EXTEND, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.chips import Chip
    from exacto.devices.contract import Nvm

SCORES, COUNTS, SETTINGS, GAME, GUARDS = 1, 2, 3, 4, 5
TOP_TEN = 10
SCORE = "<3sHB"  # initials, points, boards won
SCORE_BYTES = 6
COUNT_NAMES = ("matches", "finished", "runs", "abandoned", "crashes", "hangs", "brownouts")
GUARD_NAMES = ("faults", "wrong_pins", "usb_open")


class Saves:
    def __init__(self, nvm: "Nvm", chip: "Chip") -> None:
        self.journal = Journal(nvm, chip.nvm_appends)
        table = self.journal.sections.get(SCORES, b"")
        self.scores: list[tuple[str, int, int]] = []  # best first
        for at in range(0, len(table) - SCORE_BYTES + 1, SCORE_BYTES):
            initials, points, boards = struct.unpack_from(SCORE, table, at)
            self.scores.append((initials.decode(), points, boards))
        self.counts = self._numbers(COUNTS, COUNT_NAMES)
        self.guards = self._numbers(GUARDS, GUARD_NAMES)
        # Menu changes by name: the value, and a mark of the settings.toml line it outranks.
        self.settings: dict[str, list] = json.loads(
            self.journal.sections.get(SETTINGS, b"{}").decode()
        )
        self.game = self.journal.sections.get(GAME, b"")

    def add_score(self, initials: str, points: int, boards: int) -> int | None:
        """The entry's place from 0, if it makes the table. An earlier equal score stays ahead."""
        place = len([entry for entry in self.scores if entry[1] >= points])
        if place >= TOP_TEN or not points:
            return None
        self.scores.insert(place, (initials, points, boards))
        self.scores = self.scores[:TOP_TEN]
        return place

    def holds_game(self) -> bool:
        """Whether a restart would offer to resume."""
        return bool(self.journal.sections.get(GAME))

    def commit(self) -> None:
        """Write whatever has changed, as one save."""
        table = [struct.pack(SCORE, ("%-3s" % e[0]).encode(), e[1], e[2]) for e in self.scores]
        stored = self.journal.sections
        changes = {}
        for key, data in (
            (SCORES, b"".join(table)),
            (COUNTS, b"".join([struct.pack("<I", self.counts[name]) for name in COUNT_NAMES])),
            (GUARDS, b"".join([struct.pack("<I", self.guards[name]) for name in GUARD_NAMES])),
            (GAME, self.game),
        ):
            old = stored.get(key, bytes(len(data)) if key in (COUNTS, GUARDS) else b"")
            if key == GAME and data != old and data[: len(old)] == old:
                changes[key | EXTEND] = data[len(old) :]
            elif data != old:
                changes[key] = data
        if self.settings != json.loads(stored.get(SETTINGS, b"{}").decode()):
            changes[SETTINGS] = json.dumps(self.settings).encode()
        if changes:
            self.journal.save(changes)

    def _numbers(self, key: int, names: tuple[str, ...]) -> dict[str, int]:
        data = self.journal.sections.get(key, b"") + bytes(4 * len(names))
        return dict(zip(names, struct.unpack_from("<%dI" % len(names), data)))
