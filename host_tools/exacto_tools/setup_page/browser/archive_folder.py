"""The archive, in the folder that the owner has picked for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from exacto_tools.connection import boot_out
from exacto_tools.scores import archive
from exacto_tools.scores.archive import FILE_NAME, MAX_BYTES, Archive
from exacto_tools.setup_page.browser.messages import Refusal, refused_as
from exacto_tools.setup_page.browser.picked_folder import PickedFolder

_PARTIAL = f"{FILE_NAME}.part"


class ArchiveFolder:
    def __init__(self, folder: PickedFolder) -> None:
        self._folder = folder

    def read(self) -> Archive:
        """Empty if there is none yet."""
        with _faults_named():
            names = self._folder.names()
            if names.keys() & {boot_out.NAME, boot_out.BOOTLOADER_FILE}:
                raise Refusal("archive_on_a_device")
            if FILE_NAME not in names:
                return archive.empty()
            with refused_as("archive_too_big"):
                data = self._folder.read(names[FILE_NAME], MAX_BYTES)
        try:
            return archive.from_bytes(data)
        except ValueError as error:
            raise Refusal("archive_unusable", detail=str(error)) from None

    def write(self, kept: Archive) -> None:
        """When this returns, the folder holds all of it. Otherwise it still holds the old one."""
        data = archive.to_bytes(kept)
        if len(data) > MAX_BYTES:
            raise Refusal("archive_too_big")
        with _faults_named():
            self._folder.write(_PARTIAL, data)
            if self._folder.read(_PARTIAL, MAX_BYTES) != data:
                raise Refusal("archive_fault")
            self._folder.rename(_PARTIAL, self._folder.names().get(FILE_NAME, FILE_NAME))


@contextmanager
def _faults_named() -> Iterator[None]:
    try:
        yield
    except OSError:
        raise Refusal("archive_fault") from None
