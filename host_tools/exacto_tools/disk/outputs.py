"""A file that a command makes for the user. It replaces only a file of its own kind."""

import io
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from exacto_tools.disk import files
from exacto_tools.terminal import streams
from exacto_tools.terminal.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Kind:
    name: str  # completes "it is not ..."
    recognises: Callable[[Path], bool]


def starting_with(mark: bytes, name: str) -> Kind:
    return Kind(name, lambda path: files.read_start(path, len(mark)) == mark)


PNG = starting_with(b"\x89PNG", "a PNG picture")


class Output:
    """The constructor checks the place, so that a command fails before its work and not after."""

    def __init__(self, path: Path, kind: Kind) -> None:
        self.path = path
        self._kind = kind
        self._is_stdout = streams.is_stdout(path)
        self._check()

    def holds_something(self) -> bool:
        """Whether writing would replace any content."""
        try:
            return not self._is_stdout and files.plain_size(self.path) > 0
        except FileNotFoundError:
            return False

    def write(self, data: bytes) -> None:
        if self._is_stdout:
            streams.deliver(data)
            return
        self._check()  # again, since the work may have taken minutes
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.write_whole(self.path, data)

    def tell(self, message: str) -> None:
        """Print a message, but never into the file."""
        print(message, file=sys.stderr if self._is_stdout else sys.stdout)

    def _check(self) -> None:
        if self._is_stdout:
            return
        if self.holds_something() and not self._kind.recognises(self.path):
            raise UserError(
                f"{self.path} exists and is not {self._kind.name}. Name another, or move it away."
            )
        files.require_writable_place(self.path)


def save_png(picture: "Image", path: Path) -> None:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG")
    Output(path, PNG).write(buffer.getvalue())
