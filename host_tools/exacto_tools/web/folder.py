"""Puts the site in the user's folder, in place of an earlier one. Their own files are kept."""

import re
import shutil
from pathlib import Path

from exacto_tools.disk.files import require_writable_place, write_whole
from exacto_tools.disk.outputs import Output, starting_with
from exacto_tools.terminal.errors import UserError
from exacto_tools.web import site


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
        (self.path / new.folder).mkdir(parents=True, exist_ok=True)
        for name, content in new.in_folder.items():
            write_whole(self.path / new.folder / name, content)
        self._worker.write(new.worker)
        self._page.write(new.page)
        for old in self.path.iterdir():
            is_ours = re.fullmatch(site.FOLDER_PATTERN, old.name) and (old / site.DRIVE).is_file()
            if is_ours and old.name != new.folder:
                shutil.rmtree(old)

    def _output(self, name: str, mark: str) -> Output:
        return Output(self.path / name, starting_with(mark.encode(), "part of an Exacto site"))
