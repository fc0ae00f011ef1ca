"""The archive, in the folder that the owner has picked for it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from exacto_tools.connection import boot_out
from exacto_tools.scores import archive
from exacto_tools.scores.archive import FILE_NAME, MAX_BYTES, Archive
from exacto_tools.setup_page.browser.messages import Refusal, refused_as
from exacto_tools.setup_page.browser.picked_folder import PickedFolder

_PARTIAL, _PREVIOUS = f"{FILE_NAME}.part", f"{FILE_NAME}.previous"


class ArchiveFolder:
    def __init__(self, folder: PickedFolder) -> None:
        self._folder = folder

    def open(self) -> Archive:
        """Read the archive and keep a copy, before the owner begins to change it.

        A browser cannot flush a file, so a power cut or a pulled stick soon after a write can
        leave that file empty. The copy is written this early to be safe on the disk by then.
        """
        kept = self.read()
        if kept != archive.empty():
            with suppress(Refusal):  # the leaderboard can still be shown from a full disk
                self._replace(_PREVIOUS, kept)
        return kept

    def read(self) -> Archive:
        """Empty if there is none yet."""
        with _faults_named():
            names = self._folder.names()
            if names.keys() & {boot_out.NAME, boot_out.BOOTLOADER_FILE}:
                raise Refusal("archive_on_a_device")
            if FILE_NAME not in names:
                if _PREVIOUS in names:  # a new archive would soon replace the copy too
                    raise _unusable(f"{FILE_NAME} is missing", names)
                return archive.empty()
            with refused_as("archive_too_big"):
                data = self._folder.read(names[FILE_NAME], MAX_BYTES)
        try:
            return archive.from_bytes(data)
        except ValueError as error:
            raise _unusable(str(error), names) from None

    def write(self, kept: Archive) -> None:
        """When this returns, the folder holds all of it. Otherwise it still holds the old one."""
        self._replace(FILE_NAME, kept)

    def _replace(self, name: str, kept: Archive) -> None:
        data = archive.to_bytes(kept)
        if len(data) > MAX_BYTES:
            raise Refusal("archive_too_big")
        with _faults_named():
            self._folder.write(_PARTIAL, data)
            if self._folder.read(_PARTIAL, MAX_BYTES) != data:
                raise Refusal("archive_fault")
            self._folder.rename(_PARTIAL, self._folder.names().get(name, name))


def _unusable(cause: str, names: dict[str, str]) -> Refusal:
    copy = f". {_PREVIOUS} is a copy." if _PREVIOUS in names else ""
    return Refusal("archive_unusable", detail=cause + copy)


@contextmanager
def _faults_named() -> Iterator[None]:
    try:
        yield
    except OSError:
        raise Refusal("archive_fault") from None
