"""The owner's archive: what every collection found. See docs/formats.md."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta

from exacto.storage.saves import ID, Score
from exacto_tools.backups.backup import MAX_BOARDS, MAX_POINTS, MAX_SERIAL
from exacto_tools.terminal.errors import UserError

KIND = "exacto-archive"
FORMAT = 2
FILE_NAME = "archive.json"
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
    def likeness(self) -> tuple[str, int, int]:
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

    def is_struck(self, entry: Entry) -> bool:
        return any(strike.covers(entry) for strike in self.struck)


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


def checked_strike(initials: str, points: str | None) -> Strike:
    if not re.fullmatch("[ -~]{1,3}", initials.strip()):
        raise UserError(f"Initials are 1 to 3 letters with no accents, not {initials!r}.")
    if points is None:
        return Strike(initials.strip().upper())
    if not (re.fullmatch("[0-9]{1,5}", points) and 0 < int(points) <= MAX_POINTS):
        raise UserError(f"The points are a whole number from 1 to {MAX_POINTS}, not {points!r}.")
    return Strike(initials.strip().upper(), int(points))


def empty() -> Archive:
    return Archive(KIND, FORMAT, [], {}, [])


def to_bytes(archive: Archive) -> bytes:
    return msgspec.json.format(msgspec.json.encode(archive), indent=1) + b"\n"


def from_bytes(data: bytes) -> Archive:
    """Raises a ValueError that names the cause."""
    if not data:
        raise ValueError("it is empty")
    try:
        return _parse(data.decode("utf-8-sig"))  # any other would garble names at the next write
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None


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
