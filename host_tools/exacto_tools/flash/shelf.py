"""`exacto flash`: one device, or several."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from exacto import VERSION
from exacto_tools.connection.advice import drive_faults
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.find import Found, Target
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
    [target] = found.targets
    outcome = _flash(target, choose.alone, wanted, options)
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
        options = replace(options, pins=kiosk.Pins(list(_pins_on(found.targets))))
    chooser = partial(choose.among_several, is_named=are_named)
    done, failed = [], dict.fromkeys(found.unusable, "FAILED")
    for target in found.targets:
        try:
            done.append(_flash(target, chooser, wanted, options))
            print(done[-1].line)
        except UserError as error:
            warn(str(error))
            failed[target.drive.root] = "skipped" if isinstance(error, choose.Skipped) else "FAILED"
    summary.print_table(done, failed)
    state = "would go" if options.dry_run else "is"
    line = f"Exacto {VERSION} {state} on {len(done)} of {len(done) + len(failed)} devices."
    if failed:
        raise UserError(f"{line} The messages above say what the others need.")
    print(line)


def _pins_on(targets: list[Target]) -> Iterator[str]:
    for target in targets:
        with suppress(UserError, OSError):  # its own flash will say why
            if pin := kiosk.pin_in(settings_check.read(Contents(target.drive))):
                yield pin


def _flash(
    target: Target, chooser: Chooser, wanted: DeviceInfo | None, options: Options
) -> Outcome:
    print(f"Found {target}.")
    target.boot.check_version()
    lock = nullcontext() if options.dry_run else only_flash_of(target.drive)
    with drive_faults(target.drive.root), lock:
        contents = Contents(target.drive)
        return Install(target, contents, chooser(target, contents, wanted), options).run()
