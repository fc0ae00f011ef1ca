"""`exacto flash`: one device, or several."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial

from exacto import VERSION
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.find import Found
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.connection.target import Place, Target, name_of, reach
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.flash import choose, kiosk, settings_check, summary
from exacto_tools.flash.install import Install, Options
from exacto_tools.flash.lock import only_flash_of
from exacto_tools.flash.summary import Outcome
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.streams import warn

Chooser = Callable[[Target, Contents, DeviceInfo | None], DeviceInfo]


def flash_one(found: Found, wanted: DeviceInfo | None, options: Options) -> None:
    for advice in found.unusable.values():
        warn(advice)
    [place] = found.places
    outcome = _flash(place, choose.alone, wanted, options)
    if options.settings:
        summary.print_table([outcome], {})
    print(outcome.line)


def flash_several(
    found: Found, wanted: DeviceInfo | None, options: Options, are_named: bool
) -> None:
    """One device's failure does not stop the rest. `wanted` is for new, empty drives."""
    for advice in found.unusable.values():
        warn(advice)
    if options.settings.get("kiosk"):
        options = replace(options, pins=kiosk.Pins(list(_pins_on(found, options.serial_seconds))))
    chooser = partial(choose.among_several, is_named=are_named)
    done, failed = [], dict.fromkeys(map(str, found.unusable), "FAILED")
    for place in found.places:
        try:
            done.append(_flash(place, chooser, wanted, options))
            print(done[-1].line)
        except UserError as error:
            warn(str(error))
            failed[name_of(place)] = "skipped" if isinstance(error, choose.Skipped) else "FAILED"
    summary.print_table(done, failed)
    state = "would go" if options.dry_run else "is"
    line = f"Exacto {VERSION} {state} on {len(done)} of {len(done) + len(failed)} devices."
    if failed:
        raise UserError(f"{line} The messages above say what the others need.")
    print(line)


def _pins_on(found: Found, serial_seconds: float) -> Iterator[str]:
    for place in found.places:
        # A faulty device is reported later, when its turn comes.
        with suppress(UserError, OSError), reach(place, serial_seconds) as target:
            if pin := kiosk.pin_in(settings_check.read(Contents(target.drive))):
                yield pin


def _flash(place: Place, chooser: Chooser, wanted: DeviceInfo | None, options: Options) -> Outcome:
    with ExitStack() as stack:
        target = stack.enter_context(reach(place, options.serial_seconds))
        print(f"Found {target}.")
        target.boot.check_version()
        drive = target.drive
        stack.enter_context(drive.faults_explained())
        if not isinstance(drive, MountedDrive):  # an open port is a lock in itself
            drive.require_writable()
        elif not options.dry_run:
            stack.enter_context(only_flash_of(drive))
        contents = Contents(drive)
        return Install(target, contents, chooser(target, contents, wanted), options).run()
