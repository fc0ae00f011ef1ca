"""Which solo runs are kept, and which of them have a row in the top ten.

A rank counts from 0 among all the runs that are kept, and a place among those that have a row.
"""

from exacto.storage.saves import NO_INITIALS, TOP_TEN, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves


def ranks_shown(scores: list[Score]) -> list[int]:
    """The best run of each set of initials, and every unsigned run."""
    ranks, signed = [], []
    for rank, score in enumerate(scores):
        if score.initials == NO_INITIALS or score.initials.upper() not in signed:
            ranks.append(rank)
            signed.append(score.initials.upper())
    return ranks[:TOP_TEN]


def add_score(saves: "Saves", initials: str, points: int, boards: int) -> int | None:
    """The run's rank, if it makes the table. An earlier equal score stays ahead."""
    saves.serial += 1
    shown = ranks_shown(saves.scores)
    if not points or (len(shown) == TOP_TEN and saves.scores[shown[-1]].points >= points):
        return None
    _drop_the_beaten(saves)  # before adding: signing the new run may give an old one its row back
    rank = len([score for score in saves.scores if score.points >= points])
    saves.scores.insert(
        rank, Score(initials, points, boards, saves.journal.device_id, saves.serial)
    )
    saves.due = True
    return rank


def sign_score(saves: "Saves", rank: int, initials: str) -> int:
    """Gives the run's place, or that of the better run with these initials."""
    saves.scores[rank] = Score(initials, *saves.scores[rank][1:])
    shown = ranks_shown(saves.scores)
    if rank not in shown:
        rank = [score.initials.upper() for score in saves.scores].index(initials)
    _drop_the_beaten(saves)
    saves.due = True
    return shown.index(rank)


def _drop_the_beaten(saves: "Saves") -> None:
    """A run is kept while it is one of the best ten, or has a row."""
    scores = saves.scores
    saves.scores = scores[:TOP_TEN] + [scores[at] for at in ranks_shown(scores) if at >= TOP_TEN]
