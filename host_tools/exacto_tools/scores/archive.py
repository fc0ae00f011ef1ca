"""The owner's archive: what every collection found. See docs/formats.md."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from msgspec import Meta

from exacto.storage.saves import ID, Score
from exacto_tools.backups.backup import MAX_BOARDS, MAX_POINTS, MAX_SERIAL
from exacto_tools.disk import files, locks
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import path_option

KIND = "exacto-archive"
FORMAT = 2
MAX_BYTES = 32 * 1024 * 1024
Uid = Annotated[str, Meta(pattern=r"\A([0-9A-Fa-f]{2})*\Z")]
Counts = dict[str, Annotated[int, Meta(ge=0)]]


class _Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A field that we did not know would be lost at the next write, so it is refused."""


class Entry(_Record):
    """One solo run. If it has no `device`, it was stored by a release that gave runs no ids."""

    initials: Annotated[str, Meta(pattern=r"\A[ -~]{0,3}\Z")]
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    boards: Annotated[int, Meta(ge=0, le=MAX_BOARDS)]
    device: Annotated[str, Meta(pattern=r"\A([0-9A-F]{6})?\Z")] = ""
    serial: Annotated[int, Meta(ge=0, le=MAX_SERIAL)] = 0

    @property
    def run(self) -> tuple[str, int, int]:
        """The points too, since a device that falls back on an older save uses a serial again."""
        return (self.device, self.serial, self.points)

    @property
    def look(self) -> tuple[str, int, int]:
        """All that there is to know a run by, if it has no id."""
        return (self.initials, self.points, self.boards)


class Device(_Record):
    """As it was last left."""

    model: str
    uid: Uid
    name: str
    language: str
    collected: date
    counts: Counts
    top_ten: list[Entry]


class BeforeIds(_Record):
    """What was collected without ids, and is still to come again with them."""

    uid: Uid  # empty if it came from a backup
    counts: Counts
    top_ten: list[Entry]


class Visit(_Record):
    """What was new on one device."""

    device: str  # its key in `devices`
    version: str
    since: date | None = None
    counts: Counts = msgspec.field(default_factory=dict)
    scores: list[Entry] = msgspec.field(default_factory=list)
    notes: list[str] = msgspec.field(default_factory=list)


class Collection(_Record):
    time: datetime
    visits: list[Visit]
    reset: list[str] = msgspec.field(default_factory=list)  # the devices that began a new week


class Strike(_Record):
    initials: str
    points: int | None = None  # None is every entry with these initials

    def covers(self, entry: Entry) -> bool:
        has_initials = entry.initials.strip().upper() == self.initials
        return has_initials and self.points in (None, entry.points)


class Archive(_Record):
    kind: str
    format: int
    struck: list[Strike]
    devices: dict[str, Device]  # by id
    collections: list[Collection]  # the oldest first
    tallies: dict[str, Counts] = msgspec.field(default_factory=dict)  # the most seen of each
    before_ids: list[BeforeIds] = msgspec.field(default_factory=list)

    def entries(self) -> Iterator[Entry]:
        for collection in self.collections:
            for visit in collection.visits:
                yield from visit.scores


class _Heading(msgspec.Struct):
    kind: str = ""
    format: int = 0


def now() -> datetime:
    return datetime.now().astimezone()


def entry_of(score: Score) -> Entry:
    device = ID % score.device if score.device else ""
    return Entry(score.initials.rstrip(), score.points, score.boards, device, score.serial)


def score_of(entry: Entry) -> Score:
    device = int(entry.device or "0", 16)
    return Score(entry.initials.ljust(3), entry.points, entry.boards, device, entry.serial)


def place(chosen: Path | None) -> Path:
    if chosen:
        return chosen
    if named := os.environ.get("EXACTO_ARCHIVE", "").strip():
        return path_option(named)
    return _usual_place()


def _usual_place() -> Path:
    return platformdirs.user_data_path("exacto", False) / "archive.json"


def is_one(path: Path) -> bool:
    """By its first lines. A pipe is left unread."""
    return path.is_file() and KIND.encode() in files.read_start(path, 256).replace(b"\0", b"")


def read(path: Path) -> Archive:
    """Empty if there is none yet."""
    if not os.path.lexists(path):
        return Archive(KIND, FORMAT, [], {}, [])
    data = files.read_whole(path, MAX_BYTES)
    try:
        if not data:
            raise ValueError("it is empty")
        return _parse(data.decode("utf-8-sig"))
    except UnicodeDecodeError:  # any other reading would garble the names at the next write
        raise UserError(
            f"{path} is not UTF-8 text. It was not changed. If you edited it, save it again as "
            "UTF-8. If not, put back a copy of it."
        ) from None
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise UserError(
            f"{path} is not a usable archive: {error}. It was not changed. Correct it, put back a "
            "copy of it, or name another with --archive."
        ) from None


def read_collected(path: Path) -> Archive:
    archive = read(path)
    if not archive.collections:
        raise UserError(
            f"Nothing has been collected into {path} yet. Plug the devices in and run "
            "`exacto scores collect`, or name another archive with --archive."
        )
    return archive


def _parse(text: str) -> Archive:
    heading = msgspec.json.decode(text, type=_Heading, strict=False)
    if heading.kind != KIND or heading.format < 1:
        raise ValueError(f'it does not say "kind": "{KIND}" and its "format"')
    if heading.format > FORMAT:
        raise ValueError("it is from a newer Exacto, so update this tool")
    archive = msgspec.json.decode(text, type=Archive, strict=False)  # numbers may be quoted
    for collection in archive.collections:
        for visit in collection.visits:
            if visit.device not in archive.devices:
                raise ValueError(f'{visit.device!r} is missing from "devices"')
    if archive.format == 1:  # its devices are known by their UIDs, until they come with ids
        archive.format = FORMAT
        archive.before_ids = [
            BeforeIds(one.uid, dict(one.counts), list(one.top_ten))
            for one in archive.devices.values()
        ]
    return archive


def write(path: Path, archive: Archive) -> None:
    """When this returns, the disk holds all of it. Otherwise it still holds the old one."""
    data = msgspec.json.format(msgspec.json.encode(archive), indent=1) + b"\n"
    if len(data) > MAX_BYTES:
        raise UserError(
            f"{path} would be over {MAX_BYTES // 1024**2} MB. Rename it to keep it, and collect "
            "again to start a new one."
        )
    files.write_whole(path, data)
    files.flush_folder(Path(os.path.realpath(path)).parent)
    if files.read_whole(path, MAX_BYTES) != data:
        raise UserError(f"{path} reads back differently from what was written. Check the disk.")


@contextmanager
def to_change(path: Path) -> Iterator[Archive]:
    """One command at a time, or the later write would lose the earlier one's entries."""
    target = Path(os.path.realpath(path))
    if path == _usual_place() and not path.is_symlink():
        target.parent.mkdir(parents=True, exist_ok=True)
    if not target.parent.exists():
        raise UserError(
            f"There is no folder {target.parent} for the archive. If it is on a stick or a "
            "network drive, connect that. To begin a new archive there, make the folder first."
        )
    files.require_writable_place(target)
    busy = f"Another command is changing {path}. Wait until it ends, and try again."
    with locks.take(target.with_name(f".{target.name}.lock"), busy):
        yield read(path)
