"""`exacto scores strike`: keep a rude entry off every leaderboard, now and later."""

from pathlib import Path

from exacto_tools.scores import archive_file
from exacto_tools.scores.archive import Archive, Strike
from exacto_tools.terminal.errors import UserError, counted


def add(path: Path, strike: Strike) -> None:
    with archive_file.to_change(path) as kept:
        if strike not in kept.struck:
            kept.struck.append(strike)
            archive_file.write(path, kept)
    print(
        f"{_described(strike)} is struck: {_covered(kept, strike)} in the archive, and any that "
        "come later. Make the leaderboard again."
    )


def take_back(path: Path, strike: Strike) -> None:
    with archive_file.to_change(path) as kept:
        if strike not in kept.struck:
            raise UserError(f"{_described(strike)} is not struck. {listed(kept)}")
        kept.struck.remove(strike)
        archive_file.write(path, kept)
    print(f"That strike is undone. {listed(kept)}")


def listed(kept: Archive) -> str:
    lines = [f"\n  {_described(strike)}: {_covered(kept, strike)}" for strike in kept.struck]
    return "These are struck:" + "".join(lines) if lines else "Nothing is struck."


def _described(strike: Strike) -> str:
    return strike.initials + (f" with {strike.points} points" if strike.points else "")


def _covered(kept: Archive, strike: Strike) -> str:
    return counted(sum(map(strike.covers, kept.entries())), "entry", "entries")
