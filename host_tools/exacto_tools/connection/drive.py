"""A device's files, whether the computer has mounted them or reaches them through the port."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from exacto_tools.connection import checksum
from exacto_tools.connection.checksum import Checksum
from exacto_tools.disk import files
from exacto_tools.disk.files import UnfitFile
from exacto_tools.terminal.errors import UserError

MAX_BYTES = 1024 * 1024  # many times the size of any file of ours, so a bigger one is not read


@dataclass(frozen=True)
class Space:
    cluster_bytes: int
    free_clusters: int


class Drive(ABC):
    """Paths are relative to the root, with forward slashes. A fault raises OSError.

    Each change is flushed before the next begins, so their order holds.
    """

    OPTION: str  # the option that names such a drive: "drive" or "port"
    TO_MAKE_ROOM: str  # the end of a sentence that begins "Move files"
    TO_RESTART: str
    TO_RECONNECT: str  # the start of a sentence

    on_written: Callable[[int], object] | None = None  # told of bytes, while a slow write goes on

    @abstractmethod
    def require_writable(self) -> None: ...

    @abstractmethod
    def space(self) -> Space: ...

    @abstractmethod
    def listing(self) -> dict[str, int | None]:
        """The size of every file, and None for every folder."""

    @abstractmethod
    def read(self, path: str) -> bytes: ...

    def read_start(self, path: str, count: int) -> bytes:
        return self.read(path)[:count]

    def checksums(self, paths: Sequence[str]) -> dict[str, Checksum]:
        """Of each file as it is stored now. What is not a plain file is left out."""
        found = {}
        for path in paths:
            with suppress(UnfitFile):
                found[path] = checksum.of(self.read(path))
        return found

    @abstractmethod
    def write(self, path: str, content: bytes) -> None: ...

    @abstractmethod
    def make_folder(self, path: str) -> None: ...

    @abstractmethod
    def rename(self, source: str, target: str) -> None:
        """A file that is at `target` is replaced."""

    @abstractmethod
    def remove(self, path: str) -> None:
        """A file, or a folder with all that is in it."""

    @abstractmethod
    def flush(self) -> bool:
        """Send the device all that the system still holds back. False if it will not let us."""

    @abstractmethod
    def explain(self, error: OSError) -> str:
        """The cause and the cure."""

    @contextmanager
    def faults_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(self.explain(error)) from None


class Contents:
    """What a drive holds at one moment. Like FAT, it ignores letter case.

    Reading is slow through a port, so files are compared by their sizes and checksums.
    """

    def __init__(self, drive: Drive) -> None:
        self.sizes = dict(sorted(drive.listing().items()))
        self._drive = drive
        self._spellings = {path.lower(): path for path in self.sizes}
        self._read: dict[str, bytes] = {}
        self._checksums: dict[str, Checksum] = {}

    def find(self, path: str) -> str | None:
        """The path as the drive spells it, if it is there."""
        return path if path in self.sizes else self._spellings.get(path.lower())

    def size(self, path: str) -> int | None:
        """None for whatever `require` refuses."""
        size = self.sizes.get(self.find(path) or path)
        return size if size is not None and size <= MAX_BYTES else None

    def crc32(self, path: str) -> int | None:
        """None for whatever `require` refuses."""
        found = self.checksums([path])
        return found[path].plain if found else None

    def checksums(self, paths: Iterable[str]) -> dict[str, Checksum]:
        """Of the files that can be read. Asking for many at once is quicker."""
        found = {path: self.find(path) or path for path in paths if self.size(path) is not None}
        new = [path for path in found.values() if path not in self._checksums]
        self._checksums |= self._drive.checksums(new)
        known = self._checksums
        return {path: known[spelling] for path, spelling in found.items() if spelling in known}

    def holds(self, path: str, content: bytes) -> bool:
        has_its_size = self.size(path) == len(content)
        return has_its_size and self.checksums([path]).get(path) == checksum.of(content)

    def start(self, path: str, count: int) -> bytes:
        """Empty for whatever `require` refuses."""
        try:
            return self.require_start(path, count)
        except UnfitFile:
            return b""

    def require_start(self, path: str, count: int, max_bytes: int = MAX_BYTES) -> bytes:
        return self._drive.read_start(self._require_fit(path, max_bytes), count)

    def read(self, path: str, max_bytes: int = MAX_BYTES) -> bytes | None:
        """None for whatever `require` refuses."""
        try:
            return self.require(path, max_bytes)
        except UnfitFile:
            return None

    def require(self, path: str, max_bytes: int = MAX_BYTES) -> bytes:
        found = self._require_fit(path, max_bytes)
        if found not in self._read:
            self._read[found] = self._drive.read(found)
        return self._read[found]

    def _require_fit(self, path: str, max_bytes: int) -> str:
        """The drive's spelling of a file that is not too big to read."""
        found = self.find(path)
        if found is None:
            raise UnfitFile(path, "is missing")
        size = self.sizes[found]
        if size is None:
            raise UnfitFile(path, "is a folder, not a file")
        files.require_size(path, size, max_bytes)
        return found
