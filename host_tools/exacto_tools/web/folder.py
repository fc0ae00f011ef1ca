"""Puts the site in the user's folder, in place of an earlier one. No work of theirs is lost."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from exacto_tools.disk.files import read_whole, require_writable_place, write_whole
from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.pages import checksums
from exacto_tools.setup_page import site as setup_site
from exacto_tools.terminal.errors import UserError, shortlist
from exacto_tools.web import site, worker

MAX_BYTES = 32 * 1024 * 1024  # several times the size of the largest file
_FIRST_LINES = {
    site.PAGE: site.FIRST_LINE,
    site.WORKER: worker.FIRST_LINE,
    setup_site.PAGE: setup_site.FIRST_LINE,
}


class Folder:
    """Making one checks the place, so that the command fails before its work and not after."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UserError(f"--out {path} is a file, and a site is a folder. Name a folder.")
        require_writable_place(path / site.PAGE)
        self.path = path
        for name, line in _FIRST_LINES.items():
            # Making an Output refuses a file of any other kind.
            Output(path / name, starting_with(line.encode(), "part of an Exacto site"))

    def write(self, game: site.Site, set_up: dict[str, bytes] | None = None) -> None:
        """Whatever interrupts it, the game's page that is there has all of its files."""
        old = worker.Record(self._read(site.WORKER))
        old_set_up = setup_site.recorded_in(self._read(setup_site.RECORD)) if set_up else {}
        recorded = old.in_folder | old_set_up

        def is_as_built(name: str, content: bytes) -> bool:
            if name == site.PAGE:
                return old.is_the_page(content)
            if name == site.WORKER:
                return old.is_the_worker(content)
            if name == setup_site.RECORD:
                return bool(old_set_up)
            return checksums.integrity(content) == recorded.get(name)

        files = (set_up or {}) | {f"{game.folder}/{k}": v for k, v in game.in_folder.items()}
        # The worker comes last, since the next build checks the rest against it.
        files |= {site.PAGE: game.page, site.WORKER: game.worker}
        outdated = recorded.keys() - files.keys()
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
