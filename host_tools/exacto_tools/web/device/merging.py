"""Brings the saves of browser storage 1, which each screen size kept apart, into one memory."""

from exacto.rules.setup import MOST_PLAYERS
from exacto.storage.journal import RECORDS
from exacto.storage.opening import open_saves
from exacto.storage.records import MOST_WINS, Record
from exacto.storage.saves import MOST_COUNTED, MOST_SCORES, RECENT_GAMES, TOP_TEN
from exacto.storage.top_ten import ranks_shown
from exacto_tools.web.device.chip import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves, Score
    from exacto_tools.web.device.one_memory import OneMemory


def merge(memory: "OneMemory", size: str, nvm: bytes) -> None:
    """Where only one of two values can be kept, as with a setting, this size's value wins."""
    own, flash = open_saves(Flash(nvm)), Flash()
    if not own.was_found:
        return
    memory.put_on(flash, size)
    rest = open_saves(flash)
    own.scores = _best_of(rest.scores, own.scores)
    for name, count in rest.counts.items():
        own.counts[name] = min(own.counts[name] + count, MOST_COUNTED)
    own.settings = rest.settings | own.settings
    own.family = rest.family | own.family | _records_of(rest, own)
    modes = [game[0] for game in own.games]
    own.stage = own.stage if modes else rest.stage
    own.games += [game for game in rest.games if game[0] not in modes]
    # The sections that are not named above, such as the days played, stay as they were.
    own.journal.sections = rest.journal.sections | own.journal.sections
    own.commit()
    memory.take(own.journal.sections, size)


def _best_of(earlier: "list[Score]", later: "list[Score]") -> "list[Score]":
    """The best ten runs and each that has a row, and then as many more as there is room for."""
    every = earlier + later
    order = sorted([(-score.points, at) for at, score in enumerate(every)])
    scores = [every[at] for _, at in order]
    shown = ranks_shown(scores)
    by_need = sorted([(at >= TOP_TEN and at not in shown, at) for at in range(len(scores))])
    return [scores[at] for at in sorted([at for _, at in by_need[: MOST_SCORES - 1]])]


def _records_of(earlier: "Saves", later: "Saves") -> dict[int, bytes]:
    """Of the animals that have one in both."""
    records = {}
    for animal in range(MOST_PLAYERS):
        if RECORDS + animal in earlier.family and RECORDS + animal in later.family:
            other, record = Record(earlier.family, animal), Record(later.family, animal)
            record.wins = min(record.wins + other.wins, MOST_WINS)
            record.streak = max(record.streak, other.streak)
            record.best_eye = min(record.best_eye, other.best_eye)
            record.eyes = (other.eyes + record.eyes)[-RECENT_GAMES:]
            records[RECORDS + animal] = record.packed()
    return records
