"""Collects one device through its drive: read it, write the archive, and only then reset.

A page cannot reach nvm. So it reads the save file, and asks for a new week with another file.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from exacto.devices import SAVE_FILE
from exacto.storage import new_week
from exacto.storage.new_week import NEW_WEEK_FILE
from exacto.storage.saves import Saves
from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.connection.boot_out import KnownDrive, as_numbers
from exacto_tools.connection.drive import Contents
from exacto_tools.devices import catalogue
from exacto_tools.devices.storage import saves_in_file
from exacto_tools.flash import choose, install_check
from exacto_tools.flash.installed import installed_version, settings_path
from exacto_tools.flash.steps import Write
from exacto_tools.payload import settings
from exacto_tools.scores import archive, news
from exacto_tools.scores.reading import MOST_MODEL_LETTERS, Reading, damage_in, is_before_ids
from exacto_tools.setup_page.browser.archive_folder import ArchiveFolder
from exacto_tools.setup_page.browser.messages import Message, Refusal, refused_as

_FIRST_WITH_NEW_WEEK_FILE = (1, 7)


def collect(target: KnownDrive, archive_folder: ArchiveFolder, reset: bool) -> list[Message]:
    contents = Contents(target.drive)
    reading = _reading(target, contents)
    saves = reading.saves
    # Made first, since the save file may still show runs that an earlier request has dropped.
    request = new_week.heading(saves) + b"".join(map(new_week.packed, saves.scores))
    _follow_earlier_request(contents, saves)
    kept, now = archive_folder.read(), archive.now()
    [visit] = news.enter(kept, [reading], now)
    archive_folder.write(kept)
    messages = [Message("collected", {"id": reading.id, "count": len(visit.scores)})]
    if visit.since == now.date() and not (visit.scores or visit.counts):
        messages.append(Message("drive_is_behind"))  # the device may have stayed plugged in
    if reset and as_numbers(reading.version) < _FIRST_WITH_NEW_WEEK_FILE:
        messages.append(Message("update_for_a_new_week"))
    elif reset:
        with refused_as("read_back", file=NEW_WEEK_FILE):
            Write(contents.find(NEW_WEEK_FILE) or NEW_WEEK_FILE, request).apply(target.drive)
        news.note_reset(kept, reading.id, now)
        archive_folder.write(kept)
        messages.append(Message("new_week"))
    if any(map(kept.is_struck, kept.devices[reading.id].top_ten)):
        messages.append(Message("still_shows_struck"))
    return [*messages, Message("unplug")]


def _reading(target: KnownDrive, contents: Contents) -> Reading:
    boot, version = target.boot, installed_version(contents)
    if not install_check.has_the_game(contents):
        raise Refusal("not_installed")
    if is_before_ids(version):
        raise Refusal("update_first")
    chip = catalogue.chip_on(boot.board_id) or boot.chip
    if not chip.file_blocks:
        raise Refusal("own_device")
    saves = saves_in_file(contents.read(SAVE_FILE) or b"", chip, bytes.fromhex(boot.uid))
    if saves.journal.newer:
        raise Refusal("newer_game")
    if saves.has_new_id:  # the file is blank, or is another device's
        raise Refusal("no_saves")
    in_file = contents.read(settings_path(contents), MAX_BYTES) or b""
    return Reading(
        place=str(target.drive),
        model=choose.remembered(contents)[:MOST_MODEL_LETTERS] or boot.board_id,
        uid=boot.uid,
        version=version,
        settings=settings.in_force(in_file, saves.settings),
        saves=saves,
        notes=damage_in(saves),
    )


def _follow_earlier_request(contents: Contents, saves: Saves) -> None:
    """The device may have dropped those runs from nvm alone, so the save file still has them."""
    with TemporaryDirectory() as folder:  # the firmware's reader takes only a folder
        Path(folder, NEW_WEEK_FILE).write_bytes(contents.read(NEW_WEEK_FILE) or b"")
        new_week.drop_collected(folder, saves)
