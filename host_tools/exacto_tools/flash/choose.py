"""Which device a drive belongs to."""

import re
import sys
from dataclasses import replace

from exacto.devices.description import DESCRIPTION_FILE
from exacto_tools import description
from exacto_tools.connection import boot_out
from exacto_tools.connection.boot_out import KnownDrive
from exacto_tools.connection.drive import Contents
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.text import decode
from exacto_tools.flash import guard
from exacto_tools.payload import DEVICE_FILE
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make

_PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt", "boot.py")
_GREETING = re.compile(rb'\s*(print\("Hello World!"\)\s*)?')  # on a newly formatted drive
_MOST_GREETING_BYTES = 1024


class Skipped(UserError):
    def __init__(self, target: KnownDrive, reason: str) -> None:
        option = target.drive.OPTION
        super().__init__(
            f"{target.drive} ({target.boot.board_id}) is skipped: {reason}. If it is meant to "
            f"play Exacto, flash it alone once, with --{option} and --device"
            f"{with_make(f'{option.upper()}=, DEVICE=')}."
        )


def candidates(target: KnownDrive) -> list[DeviceInfo]:
    """The devices with this drive's board id: several for a Pico, which cannot see its display."""
    board_id = target.boot.board_id
    if not board_id:
        raise UserError(
            f"{boot_out.NAME} on {target.drive} has no Board ID. {boot_out.WRITE_IT_AGAIN}"
        )
    devices = catalogue.devices().values()
    fitting = [device for device in devices if board_id in device.board_ids]
    if not fitting:
        raise UserError(
            f"{target.drive} is a {board_id}, which Exacto does not support by name. "
            f"{_how_to_describe()} These need no description:"
            + "".join(f"\n  {device.hardware}" for device in devices)
        )
    return fitting


def remembered(contents: Contents) -> str:
    """The device's name, as an earlier flash left it on the drive."""
    try:
        return decode(contents.read(DEVICE_FILE) or b"", DEVICE_FILE).words.strip().lower()
    except UserError:  # not text: a flash writes the file anew
        return ""


def known(target: KnownDrive, contents: Contents) -> DeviceInfo | None:
    """The device, if the board id or an earlier flash settles it."""
    name = remembered(contents)
    if name == catalogue.DESCRIBED:
        kept = description.from_drive(contents.read(DESCRIPTION_FILE) or b"")
        return _named(target, catalogue.described("described device", kept))
    fitting = candidates(target)
    return next((one for one in fitting if len(fitting) == 1 or one.name == name), None)


def alone(target: KnownDrive, contents: Contents, wanted: DeviceInfo | None) -> DeviceInfo:
    """`wanted` is from --device, and outranks what the drive remembers."""
    if wanted:
        return _named(target, wanted)
    return known(target, contents) or _ask(target)


def among_several(
    target: KnownDrive, contents: Contents, wanted: DeviceInfo | None, is_named: bool
) -> DeviceInfo:
    """One --device cannot suit a mixed shelf, so `wanted` is only for new, empty drives.

    `is_named` is False for a drive that --all has found.
    """
    device = known(target, contents) if _may_be_known(target, contents) else None
    if device is None:
        return _for_new_drive(target, contents, wanted, is_named)
    could_be = wanted and (wanted.description or target.boot.board_id in wanted.board_ids)
    if wanted and could_be and not _is_same(wanted, device):
        print(f"{target.drive} stays a {device.name}. To make it a {wanted.name}, flash it alone.")
    return device


def _may_be_known(target: KnownDrive, contents: Contents) -> bool:
    is_described = remembered(contents) == catalogue.DESCRIBED
    return is_described or catalogue.chip_on(target.boot.board_id) is not None


def _for_new_drive(
    target: KnownDrive, contents: Contents, wanted: DeviceInfo | None, is_named: bool
) -> DeviceInfo:
    """A keyboard or a clock may be plugged in too, and may even be built on a Pico."""
    if program := _own_program(contents):
        raise Skipped(target, f"it runs a {program} of its own")
    if wanted and wanted.description:
        if not is_named:  # a description names no board id, so any would pass
            raise Skipped(target, f"nothing shows that it is a {wanted.name}")
        return _named(target, wanted)
    return wanted if wanted and wanted in candidates(target) else _ask(target)


def _own_program(contents: Contents) -> str | None:
    """A program that is neither CircuitPython's greeting, nor left by a flash that was cut off."""
    if guard.is_up(contents):
        return None
    programs = filter(contents.find, _PROGRAMS)
    return next((name for name in programs if not is_greeting(contents, name)), None)


def is_greeting(contents: Contents, path: str) -> bool:
    """Whether the file has no more than CircuitPython writes on a new drive."""
    content = contents.read(path, _MOST_GREETING_BYTES)
    return content is not None and bool(_GREETING.fullmatch(content))


def _is_same(one: DeviceInfo, other: DeviceInfo) -> bool:
    return (one.device_file, one.description) == (other.device_file, other.description)


def _named(target: KnownDrive, device: DeviceInfo) -> DeviceInfo:
    if device.description:
        return replace(device, chip=catalogue.chip_on(target.boot.board_id) or target.boot.chip)
    board_id = target.boot.board_id
    if board_id and not catalogue.chip_on(board_id):
        raise UserError(
            f"{target.drive} is a {board_id}, but a {device.name} is a {device.hardware}. "
            + _how_to_describe()
        )
    fitting = candidates(target)
    if device not in fitting:
        raise UserError(
            f"{target.drive} is a {target.boot.board_id}, so it cannot be a {device.name}. "
            f"Use --device {' or '.join(one.name for one in fitting)}{with_make('DEVICE=')}, "
            "or check the drive."
        )
    return device


def _how_to_describe() -> str:
    return (
        "Describe your own device in a few lines, and give --device FILE.toml"
        f"{with_make('DEVICE=')}: see docs/own-device.md."
    )


def _ask(target: KnownDrive) -> DeviceInfo:
    fitting = candidates(target)
    question = f"{target.drive} is a Pico, which cannot tell what display it carries."
    if sys.stdin and sys.stdin.isatty():
        print(question)
        for number, device in enumerate(fitting, 1):
            print(f"  {number}. {device.name}: {device.hardware}")
        try:
            answer = input("Which is it? The drive will remember: ").strip().lower()
        except EOFError:
            answer = ""
        for number, device in enumerate(fitting, 1):
            if answer in (str(number), device.name):
                return device
    raise UserError(
        f"{question} Say it once with --device{with_make('DEVICE=')}:"
        + "".join(f"\n  {device.name}: {device.hardware}" for device in fitting)
        + "\n  FILE.toml: any other, which you describe (see docs/own-device.md)"
    )
