"""`exacto scores collect`: read every device, write the archive, and only then reset."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from tqdm import tqdm

from exacto.storage import tallies
from exacto.storage.saves import Saves
from exacto_tools.devices.storage import random_id
from exacto_tools.disk import causes
from exacto_tools.scores import archive, archive_file, news, opening, report, sources
from exacto_tools.scores.archive import Archive, Visit
from exacto_tools.scores.reading import Reading
from exacto_tools.scores.sources import NotOurs
from exacto_tools.terminal.columns import short_id
from exacto_tools.terminal.errors import HostFault, UserError, counted, shortlist
from exacto_tools.terminal.streams import warn

RETIRED_AFTER = timedelta(days=30)  # a device that has been away longer is not missed


def collect(path: Path, ports: list[str], states: list[Path], seconds: float, reset: bool) -> None:
    """With neither ports nor states, every device that is plugged in."""
    if not ports and not states:
        ports = opening.ports_found(every=True)
    failed: list[str] = []
    with archive_file.to_change(path) as kept, ExitStack() as consoles:
        readers: dict[str, Callable[[], Reading]] = {}
        for port in _each_once(ports):
            readers[port] = partial(sources.of_device, port, seconds, consoles)
        for state in _each_once(map(str, states)):
            readers[state] = partial(sources.of_simulator, Path(state))
        readings = _read_all(readers, failed)
        time, is_first = archive.now(), not path.exists()
        visits = news.enter(kept, readings, time)
        _write(path, kept)
        if reset:
            _reset_all(path, kept, readings, time, failed)
    if is_first:
        print(f"There was no archive at {path}, so a new one has begun.")
    print(report.as_text(kept, [(time.date(), visit) for visit in visits]))
    _say_what_is_left(kept, readings, visits, time)
    scores = counted(sum(len(visit.scores) for visit in visits), "new score")
    print(f"Collected {scores} from {counted(len(readings), 'device')} into {path}")
    if reset:
        done = [one for one in readings if one.place not in failed]
        print(f"A new week has begun on {counted(len(done), 'device')}.")
    if failed:
        raise UserError(
            f"{counted(len(failed), 'device')} failed: {shortlist(failed)}. Do as the messages "
            "above say, and collect again. Nothing is counted twice."
        )


def _each_once(places: Iterable[str]) -> list[str]:
    """One device may be named by two paths."""
    return list({os.path.realpath(place): place for place in places}.values())


@contextmanager
def _failing_alone(place: str, failed: list[str], outcome: str) -> Iterator[None]:
    """One device's failure does not stop the rest."""
    try:
        yield
    except NotOurs as error:
        warn(f"{error} It is left out.")
    except (UserError, HostFault, OSError) as error:
        warn(f"{place} {outcome}. {causes.explain(error) if isinstance(error, OSError) else error}")
        failed.append(place)


def _read_all(readers: dict[str, Callable[[], Reading]], failed: list[str]) -> list[Reading]:
    readings: list[Reading] = []
    for place, read in tqdm(readers.items(), unit="device", leave=False, disable=None):
        with _failing_alone(place, failed, "was not collected"):
            one = read()
            if one.id in [other.id for other in readings]:
                _give_own_id(one.saves)
            # Both copies of the saves must hold the id, or losing one would make a new device.
            one.saves.journal.catch_up()
            readings.append(one)
    if not readings:
        raise UserError("Nothing was collected, and the archive is as it was.")
    return readings


def _give_own_id(saves: Saves) -> None:
    """A copy of a whole flash chip, on a clone with the same UID, has the same id too."""
    earlier = tallies.unpacked(saves.tallies)
    saves.journal.change_id(random_id())
    tallies.begin(saves, earlier, earlier[-1].chip)
    saves.commit()


def _write(path: Path, kept: Archive) -> None:
    try:
        archive_file.write(path, kept)
    except OSError as error:
        raise UserError(
            f"{causes.explain(error)} No device was reset, so their scores are still on them."
        ) from None


def _reset_all(
    path: Path, kept: Archive, readings: list[Reading], time: datetime, failed: list[str]
) -> None:
    try:
        for one in readings:
            with _failing_alone(one.place, failed, "was collected, but may not have been reset"):
                one.saves.remove_scores(range(len(one.saves.scores)))
                one.saves.commit()
                one.saves.journal.catch_up()
                news.note_reset(kept, one.id, time)
    finally:  # after Ctrl-C too
        archive_file.write(path, kept)


def _say_what_is_left(
    kept: Archive, readings: list[Reading], visits: list[Visit], time: datetime
) -> None:
    for visit in visits:
        device = kept.devices[visit.device]
        if any(map(kept.is_struck, device.top_ten)):
            print(
                f"{device.model} {visit.device} still shows an entry that you struck. "
                'Choose "Remove a score" in its menu, or collect with --reset.'
            )
    missed = [
        f"{device.model} {short_id(key)}"
        for key, device in kept.devices.items()
        if time.date() - RETIRED_AFTER <= device.collected < time.date()
    ]
    if missed:
        print(f'Not yet collected today: {shortlist(missed)}. On a kiosk, choose "Open USB".')
    if any(one.settings["kiosk"] for one in readings):
        print("When you are done, switch each kiosk off and on to close its USB.")
