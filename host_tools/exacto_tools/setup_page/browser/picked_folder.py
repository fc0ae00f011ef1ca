"""A folder that the owner has picked: a device's drive, or the one for the archive."""

import errno
import os
from typing import Any

from pyodide.ffi import JsException, run_sync, to_js

from exacto_tools.connection.drive import MAX_BYTES, Drive, Space
from exacto_tools.disk.files import require_size
from exacto_tools.flash import clusters

_ERRNOS = {  # by the name of the browser's error
    "NotFoundError": errno.ENOENT,
    "QuotaExceededError": errno.ENOSPC,
    "NotAllowedError": errno.EACCES,
    "NoModificationAllowedError": errno.EACCES,
    "InvalidModificationError": errno.EACCES,
}


class PickedFolder(Drive):
    """`handle` is a Folder of js/folder.js. Python stands still while the browser works."""

    TO_MAKE_ROOM = "off the drive."

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self.drive_kib = 0  # a browser cannot tell the size, so `drives` sets it by the board id

    def names(self) -> dict[str, str]:
        """The names at the top of the folder, by their spelling in small letters."""
        return {name.lower(): name for name in self._ask("names", "")}

    def listing(self) -> dict[str, int | None]:
        return dict(self._ask("listing", "").to_py())

    def read(self, path: str, max_bytes: int = MAX_BYTES) -> bytes:
        require_size(path, self._ask("file", path).size, max_bytes)
        return self._ask("read", path).to_bytes()

    def write(self, path: str, content: bytes) -> None:
        self._ask("write", path, to_js(content))

    def make_folder(self, path: str) -> None:
        self._ask("makeFolder", path)

    def rename(self, source: str, target: str) -> None:
        self._ask("move", source, target)

    def remove(self, path: str) -> None:
        self._ask("remove", path)

    def space(self) -> Space:
        return clusters.estimated_space(self.listing(), self.drive_kib)

    def require_writable(self) -> None:
        """A browser tells only at the first write."""

    def flush(self) -> bool:
        return False

    def explain(self, error: OSError) -> str:
        return str(error)

    def _ask(self, method: str, path: str, *more: object) -> Any:
        try:
            return run_sync(getattr(self._handle, method)(path, *more))
        except JsException as error:
            code = _ERRNOS.get(error.name, errno.EIO)
            raise OSError(code, os.strerror(code), path) from None
