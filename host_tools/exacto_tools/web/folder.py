"""Puts the site in the user's folder, in place of an earlier one. No work of theirs is lost."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from exacto_tools.disk.files import read_whole, require_writable_place, write_whole
from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.pages import checksums
from exacto_tools.setup_page import site as setup_site
from exacto_tools.terminal.errors import UserError, shortlist
from exacto_tools.web import site

MAX_BYTES = 32 * 1024 * 1024  # several times the size of the largest file
_MARKS = {
    site.PAGE: site.PAGE_MARK,
    site.WORKER: site.WORKER_MARK,
    setup_site.PAGE: setup_site.PAGE_MARK,
}


class Folder:
    """Making one checks the place, so that the command fails before its work and not after."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UserError(f"--out {path} is a file, and a site is a folder. Name a folder.")
        require_writable_place(path / site.PAGE)
        self.path = path
        for name, mark in _MARKS.items():
            # Making one refuses a file of any other kind.
            Output(path / name, starting_with(mark.encode(), "part of an Exacto site"))

    def write(self, game: site.Site, set_up: dict[str, bytes] | None = None) -> None:
        """Whatever interrupts it, the game's page that is there has all of its files."""
        old = site.Record(self._read(site.WORKER))
        old_set_up = setup_site.recorded_in(self._read(setup_site.RECORD)) if set_up else {}

        def is_as_built(name: str, content: bytes) -> bool:
            is_the_record = name == setup_site.RECORD and bool(old_set_up)
            is_recorded = checksums.integrity(content) == old_set_up.get(name)
            return is_the_record or is_recorded or old.vouches_for(name, content)

        files = (set_up or {}) | {f"{game.folder}/{k}": v for k, v in game.in_folder.items()}
        # The worker comes last, since the next build checks the rest against it.
        files |= {site.PAGE: game.page, site.WORKER: game.worker}
        outdated = {*old.in_folder, *old_set_up} - files.keys()
        self._refuse_edits(files | dict.fromkeys(outdated, b""), is_as_built)
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path / name, content)
        self._remove(outdated)

    def _refuse_edits(
        self, new: dict[str, bytes], is_as_built: Callable[[str, bytes], bool]
    ) -> None:
        """A file that is missing, or is a new one cut short, holds nothing of the owner's."""

        def is_edited(name: str) -> bool:
            content = self._read(name)
            forms = (content, content.replace(b"\r\n", b"\n"))  # git may have changed line ends
            return not (new[name].startswith(content) or any(is_as_built(name, f) for f in forms))

        if edited := list(filter(is_edited, sorted(new))):
            raise UserError(
                f"In {self.path}, someone has edited {shortlist(edited)}, and a new site would "
                "undo that. Nothing was changed. Move those files away, or name another folder."
            )

    def _remove(self, names: Iterable[str]) -> None:
        for name in names:
            (self.path / name).unlink(missing_ok=True)
            with suppress(OSError):  # it still holds other files, which may be the owner's
                (self.path / name).parent.rmdir()

    def _read(self, name: str) -> bytes:
        path = self.path / name
        return read_whole(path, MAX_BYTES) if path.exists() else b""
