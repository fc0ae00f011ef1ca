"""`exacto doctor`: why a device does not start. It changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from exacto_tools.connection import queries
from exacto_tools.connection.advice import ERASE, OPEN_USB
from exacto_tools.connection.checksum import Checksum
from exacto_tools.connection.console import Console, PortError
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.find import Found
from exacto_tools.connection.saves import saves_on
from exacto_tools.connection.serial_drive import SerialDrive
from exacto_tools.connection.target import Place, Target, name_of, reach
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.flash import choose, install_check, self_test, settings_check
from exacto_tools.flash.install import Install, Options
from exacto_tools.flash.installed import installed_paths
from exacto_tools.payload import modules
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.terminal.errors import UserError, counted, shortlist

SAFE_MODE_CURES = {
    "USER": "Reset or BOOTSEL was pressed as it started. Switch it off and on.",
    "BROWNOUT": "The power dipped. Charge the battery or try another cable, then press reset.",
    "WATCHDOG": "The program hung. Press reset.",
    "NO_CIRCUITPY": f"Its drive is damaged: {ERASE}",
}


@dataclass
class _FromPort:
    problems: list[str] = field(default_factory=list)
    menu_settings: dict[str, list] | None = None  # None if they could not be read


def examine_all(found: Found, serial_seconds: float) -> int:
    """Print the findings, and return the exit status."""
    for advice in found.unusable.values():
        print(f"problem: {advice}")
    counts = [_examine(place, serial_seconds) for place in found.places]
    return 1 if found.unusable or any(counts) else 0


def _examine(place: Place, serial_seconds: float) -> int:
    """Return the number of problems."""
    problems = []
    try:
        with reach(place, serial_seconds) as target, target.drive.faults_explained():
            print(f"Found {target}.")
            for problem in _problems(target, serial_seconds):  # an error keeps those found so far
                problems.append(problem)
    except UserError as error:
        problems.append(str(error))
    for problem in problems:
        print(f"problem: {problem}")
    count = counted(len(problems), "problem") if problems else "No problems"
    print(f"{count} found on {name_of(place)}.")
    return len(problems)


def _problems(target: Target, serial_seconds: float) -> Iterator[str]:
    contents = Contents(target.drive)
    sound_install_of = None
    try:
        target.boot.check_version()
        in_install = list(install_check.problems(target, contents, modules.hideable_by_files))
        yield from (problem.sentence for problem in in_install)
        sound_install_of = None if in_install else choose.known(target, contents)
        _require_room(target, contents, needs_flash=bool(in_install))
    except UserError as error:
        yield str(error)
    if settings_check.turns_kiosk_on(contents):
        print(f"note: {SETTINGS} turns kiosk mode on. {OPEN_USB}")
    from_port = _ask_device(target, contents, sound_install_of, serial_seconds)
    for problem in settings_check.problems(contents, from_port.menu_settings):
        yield problem.sentence
    yield from from_port.problems


def _require_room(target: Target, contents: Contents, needs_flash: bool) -> None:
    """Raise what would stop a flash, or the saving of a setting."""
    drive = target.drive
    if isinstance(drive, SerialDrive) and drive.is_offered_to_computer():
        print("note: its drive is not mounted, so whether a flash could change it was not checked.")
        return
    drive.require_writable()
    if needs_flash:
        device = choose.known(target, contents) or choose.candidates(target)[0]
        Install(target, contents, device, Options())
    elif not drive.space().free_clusters:
        raise UserError(
            f"{drive} is full, so {SETTINGS} cannot be saved. Move files {drive.TO_MAKE_ROOM}"
        )


def _ask_device(
    target: Target, contents: Contents, device: DeviceInfo | None, seconds: float
) -> _FromPort:
    """`device` is given only if the install is sound, since its code is then run."""
    found, unchecked = _FromPort(), "Safe mode and the last crash were not checked."
    if not target.port:
        print(f"note: no serial port was found. {unchecked}")
        return found
    # With no drive mounted, there is no second view of the files to compare.
    as_mounted = {} if target.console else contents.checksums(installed_paths(contents))
    try:
        with target.stopped(seconds) as console:
            identity = target.identify(console)
            found.problems += _why_not_running(identity)
            unchecked = "Some checks were left out."
            found.menu_settings = _menu_settings(console, identity)
            for problem in _file_problems(console, as_mounted, device):
                found.problems.append(problem)
    except PortError as error:
        if target.console:  # the drive is lost with the port
            raise
        print(f"note: {error} {unchecked}")
    return found


def _menu_settings(console: Console, identity: queries.Identity) -> dict[str, list] | None:
    saves = saves_on(console, identity.chip, identity.uid) if identity.chip else None
    return saves.settings if saves and not saves.journal.newer else None


def _why_not_running(identity: queries.Identity) -> Iterator[str]:
    if identity.safe_mode != "NONE":
        cure = SAFE_MODE_CURES.get(identity.safe_mode, "Press reset; if it returns, flash again.")
        yield f"The device is in safe mode ({identity.safe_mode}), so it runs no program. {cure}"
    crash = identity.traceback.strip().splitlines()
    if crash and not crash[-1].startswith("KeyboardInterrupt"):
        yield "The program stopped with an error:" + "".join(f"\n  {line}" for line in crash)


def _file_problems(
    console: Console, as_mounted: dict[str, Checksum], device: DeviceInfo | None
) -> Iterator[str]:
    if differing := queries.differing_files(console, as_mounted):
        yield (
            f"The device and the computer see {shortlist(differing)} differently. "
            "Eject the drive, plug the device in again and flash again."
        )
    if device and queries.is_save_file_in_pieces(console):
        yield self_test.IN_PIECES
    if device and not differing and (fault := self_test.fault_of_device(console, device)):
        yield fault
