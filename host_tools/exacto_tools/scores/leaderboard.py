"""`exacto scores board`: the leaderboard, as one page that needs no other file."""

from datetime import date
from pathlib import Path

from exacto_tools.pages.page import Page
from exacto_tools.pages.rendering import checked_name
from exacto_tools.payload import words
from exacto_tools.scores import archive_file, rankings
from exacto_tools.terminal.errors import counted


def write(
    out: Path,
    archive_path: Path,
    backups: list[Path],
    name: str | None,
    language: str | None,
    today: date,
) -> None:
    """With backups, the archive gives only its strikes, its name and its language."""
    code = None if language is None else words.code_for(language)
    name = None if name is None else checked_name(name)
    page = Page(out, "leaderboard")
    if backups:
        kept = archive_file.read(archive_path)
        best = rankings.of_backups(backups, kept, today)
    else:
        kept = archive_file.read_collected(archive_path)
        best = rankings.of_archive(kept, today)
    own_name, own_language = rankings.name_and_language(kept)
    page.write(code or own_language, own_name if name is None else name, best=best)
    page.tell(
        f"Wrote {out}: {counted(len(best.this_week), 'score')} for this week, and "
        f"{len(best.all_time)} for all time. Open it in a browser."
    )
