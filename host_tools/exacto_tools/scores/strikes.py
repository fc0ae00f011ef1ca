"""`exacto scores strike`: keep a rude entry off every leaderboard, now and later."""

import re
from pathlib import Path

from exacto_tools.backups.backup import MAX_POINTS
from exacto_tools.scores import archive
from exacto_tools.scores.archive import Archive, Strike
from exacto_tools.terminal.errors import UserError, counted


def checked(initials: str, points: str | None) -> Strike:
    if not re.fullmatch("[ -~]{1,3}", initials.strip()):
        raise UserError(f"Initials are 1 to 3 letters with no accents, not {initials!r}.")
    if points is None:
        return Strike(initials.strip().upper())
    if not (re.fullmatch("[0-9]{1,5}", points) and 0 < int(points) <= MAX_POINTS):
        raise UserError(f"The points are a whole number from 1 to {MAX_POINTS}, not {points!r}.")
    return Strike(initials.strip().upper(), int(points))


def add(path: Path, strike: Strike) -> None:
    with archive.to_change(path) as kept:
        if strike not in kept.struck:
            kept.struck.append(strike)
            archive.write(path, kept)
    print(
        f"{_described(strike)} is struck: {_covered(kept, strike)} in the archive, and any that "
        "come later. Make the leaderboard again."
    )


def take_back(path: Path, strike: Strike) -> None:
    with archive.to_change(path) as kept:
        if strike not in kept.struck:
            raise UserError(f"{_described(strike)} is not struck. {listed(kept)}")
        kept.struck.remove(strike)
        archive.write(path, kept)
    print(f"That strike is undone. {listed(kept)}")


def listed(kept: Archive) -> str:
    lines = [f"\n  {_described(strike)}: {_covered(kept, strike)}" for strike in kept.struck]
    return "These are struck:" + "".join(lines) if lines else "Nothing is struck."


def _described(strike: Strike) -> str:
    return strike.initials + (f" with {strike.points} points" if strike.points else "")


def _covered(kept: Archive, strike: Strike) -> str:
    return counted(sum(map(strike.covers, kept.entries())), "entry", "entries")
