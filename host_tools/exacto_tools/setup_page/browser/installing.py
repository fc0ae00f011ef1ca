"""Installing, checking and zipping, by the plan and the checks of `exacto flash`."""

from collections.abc import Callable, Iterable
from functools import partial

import msgspec

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.connection.boot_out import BootOut, KnownDrive, as_numbers
from exacto_tools.connection.drive import Contents
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.devices.storage import saves_in_file
from exacto_tools.flash import (
    bundle_file,
    choose,
    guard,
    install_check,
    kiosk,
    room,
    settings_check,
)
from exacto_tools.flash.installed import installed_version, is_bundled
from exacto_tools.flash.plan import Plan
from exacto_tools.flash.problem import Problem
from exacto_tools.flash.set_up import SetUp
from exacto_tools.flash.steps import weight
from exacto_tools.payload import settings_edit
from exacto_tools.payload.bytecode import NEWEST_CIRCUITPYTHON
from exacto_tools.payload.settings import SETTINGS, Values
from exacto_tools.setup_page.browser import choices, prepared
from exacto_tools.setup_page.browser.messages import Message, Refusal, refused_as


class Findings(msgspec.Struct):
    messages: list[Message]
    device: str | None  # None if the owner must say which it is, before it can be repaired


def install(
    target: KnownDrive,
    contents: Contents,
    device: DeviceInfo,
    bundle: bytes,
    settings: Values,
    on_progress: Callable[[float], object],
) -> list[Message]:
    """Every check comes before the first change."""
    if target.boot.board_id not in device.board_ids:
        raise Refusal("wrong_board", board=target.boot.board_id)
    _require_fitting_versions(target.boot, contents)
    with refused_as("settings_unfit"):
        new_settings = SetUp(contents, settings, kiosk.Pins(), from_menu=None).new_file
    plan = _plan(target, contents, device, bundle, new_settings)
    messages = _as_messages(settings_check.problems(contents, None, new_settings))
    owners = [kept for path, kept in plan.backups.items() if not choose.is_greeting(contents, path)]
    if owners:
        messages.append(Message("backed_up", {"files": ", ".join(owners)}))
    done, total = 0, sum(map(weight, plan.steps))
    for step in plan.steps:
        with refused_as("read_back", file=step.path):
            step.apply(target.drive)
        done += weight(step)
        on_progress(done / total)
    outcome = Message("installed" if plan.steps else "up_to_date", {"version": VERSION})
    return [outcome, *choices.remarks(settings), *messages]


def check(target: KnownDrive) -> Findings:
    """All that `exacto doctor` can find without a port."""
    contents = Contents(target.drive)
    device = installed_device(target, contents)
    found = _as_messages(install_check.problems(target, contents, prepared.built_ins_of))
    if (version := installed_version(contents)) not in ("", VERSION):
        found.append(Message("outdated", {"version": version, "newest": VERSION}))
    found += _as_messages(settings_check.problems(contents, from_menu=None))
    if not target.drive.space().free_clusters:
        found.append(Message("drive_full"))
    if not device:
        return Findings([*found, Message("which_device")], None)
    return Findings(found or [Message("up_to_date", {"version": VERSION})], device.name)


def installed_device(target: KnownDrive, contents: Contents) -> DeviceInfo | None:
    """The device whose game is on the drive. None if the drive leaves open which that is."""
    if choose.remembered(contents) == catalogue.DESCRIBED:
        raise Refusal("own_device")
    with refused_as("own_device"):
        device = choose.known(target, contents)
    _require_fitting_versions(target.boot, contents)
    if not (install_check.has_the_game(contents) or guard.is_up(contents)):
        raise Refusal("not_installed")
    return device


def zip_with(bundle: bytes, settings: Values, own_settings: bytes, is_new: bool) -> bytes:
    """For a browser that cannot open a drive. `own_settings` is the device's settings.toml."""
    if len(own_settings) > MAX_BYTES:
        raise Refusal("settings_unfit")
    files = bundle_file.unzipped(bundle)
    with refused_as("settings_unfit"):
        files[SETTINGS] = settings_edit.with_values(own_settings, settings, from_menu=None)
    if not is_new:
        del files[SAVE_FILE]  # a blank one would replace the device's own
    return bundle_file.zipped(files)


def _require_fitting_versions(boot: BootOut, contents: Contents) -> None:
    with refused_as("wrong_version", version=boot.version):
        boot.check_version()
    if boot.major > NEWEST_CIRCUITPYTHON:  # it would need source, which the page does not carry
        raise Refusal("wrong_version", version=boot.version)
    if as_numbers(installed_version(contents)) > as_numbers(VERSION):
        raise Refusal("newer_game")


def _plan(
    target: KnownDrive,
    contents: Contents,
    device: DeviceInfo,
    bundle: bytes,
    settings: bytes | None,
) -> Plan:
    files = bundle_file.unzipped(bundle)
    # A device cannot write a save file that lies in pieces, and a page cannot see whether one does.
    # So a file that holds no save is written anew.
    on_drive = saves_in_file(contents.read(SAVE_FILE) or b"", device.chip, uid=b"")
    may_be_in_pieces = not (on_drive.was_found or on_drive.journal.newer)
    plan = partial(
        Plan,
        contents,
        files if is_bundled(contents) else bundle_file.under_lib(files),
        guard.source(device),
        settings,
        prepared.built_ins_of(device),
        may_be_in_pieces,
    )
    try:
        return room.plan_that_fits(target.drive, plan)
    except room.NoRoom as error:
        raise Refusal("no_room", size=int(error.lacking_kib) + 1) from None


def _as_messages(problems: Iterable[Problem]) -> list[Message]:
    return [Message(problem.kind, {"detail": problem.detail}) for problem in problems]
