"""Puts the site in the user's folder, in place of an earlier one. No work of theirs is lost."""

from contextlib import suppress
from pathlib import Path

from exacto_tools.disk.files import read_whole, require_writable_place, write_whole
from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.terminal.errors import UserError, shortlist
from exacto_tools.web import site

MAX_BYTES = 4 * 1024 * 1024  # several times the size of the whole site


class Folder:
    """Making one checks the place, so that the command fails before its work and not after."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UserError(f"--out {path} is a file, and a site is a folder. Name a folder.")
        require_writable_place(path / site.PAGE)
        self.path = path
        self._page = self._output(site.PAGE, site.PAGE_MARK)
        self._worker = self._output(site.WORKER, site.WORKER_MARK)

    def write(self, new: site.Site) -> None:
        """Whatever interrupts it, the page that is there has all of its files."""
        old = site.Record(self._read(site.WORKER))
        files = {f"{new.folder}/{name}": content for name, content in new.in_folder.items()}
        self._refuse_edits(old, files | {site.PAGE: new.page, site.WORKER: new.worker})
        (self.path / new.folder).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_whole(self.path / name, content)
        self._page.write(new.page)
        self._worker.write(new.worker)  # last, since the next build checks the rest against it
        if old.folder and old.folder != new.folder:
            for name in old.in_folder:
                (self.path / name).unlink(missing_ok=True)
            with suppress(OSError):  # it still holds files of the owner's
                (self.path / old.folder).rmdir()

    def _refuse_edits(self, old: site.Record, new: dict[str, bytes]) -> None:
        """A file that is missing, or is a new one cut short, holds nothing of the owner's."""
        found = {name: self._read(name) for name in sorted({*new, *old.in_folder})}
        edited = [
            name
            for name, content in found.items()
            if not (new.get(name, b"").startswith(content) or old.vouches_for(name, content))
        ]
        if edited:
            raise UserError(
                f"In {self.path}, someone has edited {shortlist(edited)}, and a new site would "
                "undo that. Nothing was changed. Move those files away, or name another folder."
            )

    def _read(self, name: str) -> bytes:
        path = self.path / name
        return read_whole(path, MAX_BYTES) if path.exists() else b""

    def _output(self, name: str, mark: str) -> Output:
        return Output(self.path / name, starting_with(mark.encode(), "part of an Exacto site"))
