"""Finding the plugged-in devices: each one's drive, and the serial port that goes with it."""

import os
import stat
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

from exacto_tools.connection import boot_out, consent, recognise
from exacto_tools.connection.advice import KIOSK_HINT, about_drive, drive_faults
from exacto_tools.connection.boot_out import BootOut
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.connection.ports import adapters, console_ports, is_among, without_circuitpython
from exacto_tools.connection.target import Place, Target
from exacto_tools.connection.volumes import mount_points
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make
from exacto_tools.terminal.streams import warn

# The computer's own FAT volumes, which only root may read.
SYSTEM_VOLUMES = {Path("/boot"), Path("/boot/efi"), Path("/boot/firmware"), Path("/efi")}


@dataclass
class Found:
    targets: list[Target] = field(default_factory=list)  # those with a mounted drive
    unusable: dict[Path, str] = field(default_factory=dict)  # cause and cure, for each other drive
    ports: list[str] = field(default_factory=list)  # of devices with no mounted drive

    @property
    def places(self) -> list[Place]:
        return [*self.targets, *self.ports]


def devices(drives: list[Path], ports: list[str], every: bool = False) -> Found:
    """The devices that the options name. With none named, the only one, or with `every` all.

    No port is opened.
    """
    if len(set(ports)) == 1 and len(set(map(os.path.realpath, drives))) <= 1:
        drives, ports = drives[:1], ports[:1]  # one device, perhaps named twice
    elif drives and ports and len(ports) != len(drives):
        raise UserError("Give one --port for each --drive, in the same order, or leave --port out.")
    if drives:
        return _all_named(drives, ports)
    if ports:
        return _behind_ports(ports)
    found = _plugged_in(every)
    if len(found.places) > 1 and not every:
        option, variable = ("--drive", "DRIVE=") if found.targets else ("--port", "PORT=")
        raise UserError(
            f"Several devices are plugged in. Name one with {option}{with_make(variable)}, or "
            f"flash them all with --all{with_make('ALL=1')}:"
            + "".join(f"\n  {one}" for one in found.places)
        )
    return found


def ports_to_open(every: bool, taken: Collection[str] = ()) -> list[str]:
    """CircuitPython's USB consoles, but for those whose UID is `taken`.

    With `every`, or if there is none, also each serial adapter that the user vouches for.
    """
    ports = [port for port, uid in console_ports().items() if uid not in taken]
    if every or not ports:
        ports += consent.adapters_allowed()
        if (ports or taken) and (left_alone := consent.about_the_rest(ports)):
            warn(left_alone)
    return ports


def advice_on_ports(usual: str) -> str:
    """For when no device was found. An adapter may be anything, so the usual advice still holds."""
    left_alone, advice = consent.about_the_rest([]), without_circuitpython() or usual
    return f"{left_alone}\nIf it is not: {advice}" if left_alone else advice


def _plugged_in(every: bool) -> Found:
    found, unreadable = _mounted()
    if every or not (found.targets or found.unusable):
        found.ports = ports_to_open(every, taken=[one.boot.uid for one in found.targets])
    if not found.places:
        raise UserError("\n".join(found.unusable.values() or [*unreadable, _no_drive()]))
    return found


def _mounted() -> tuple[Found, list[str]]:
    """The mounted devices, and the fault of each unreadable drive, which may be a device too."""
    found, ports = Found(), console_ports()
    unreadable = []
    for root in mount_points():
        try:
            if boot := recognise.boot_out_of(root):
                found.targets.append(Target(MountedDrive(root), boot, _port_of(boot, ports)))
        except UserError as error:
            found.unusable[root] = str(error)
        except OSError as error:
            if recognise.has_our_label(root):
                found.unusable[root] = about_drive(root, error)
            elif root not in SYSTEM_VOLUMES:
                unreadable.append(about_drive(root, error))
    return found, unreadable


def _behind_ports(ports: list[str]) -> Found:
    mounted, _ = _mounted()
    found = Found()
    for port in {os.path.realpath(port): port for port in ports}.values():
        if matching := [one for one in mounted.targets if is_among(port, [one.port])]:
            found.targets += matching
        elif len(ports) == len(mounted.targets) == 1 and _may_lead_to(port, mounted.targets[0]):
            return Found([replace(mounted.targets[0], port=port)], mounted.unusable)
        else:
            found.ports.append(port)
            if not is_among(port, adapters()):  # one of those drives may be this port's
                found.unusable = mounted.unusable
    return found


def _may_lead_to(port: str, target: Target) -> bool:
    """The system may list a port with no UID. The device itself is asked once the port is open."""
    others = [one for one, uid in console_ports().items() if uid and uid != target.boot.uid]
    return target.port is None and not is_among(port, [*others, *adapters()])


def _all_named(drives: list[Path], ports: list[str]) -> Found:
    # A drive may be named twice, by two paths.
    named = {(os.path.realpath(drive), port): drive for drive, port in zip_longest(drives, ports)}
    found = Found()
    for (_place, port), drive in named.items():
        try:
            found.targets.append(_named(drive, port))
        except UserError as error:
            found.unusable[drive] = str(error)
    if not found.targets:
        raise UserError("\n".join(found.unusable.values()))
    return found


def _named(root: Path, port: str | None) -> Target:
    if str(root) == root.drive:  # to Windows, a bare E: is the folder last used on that drive
        root /= os.sep
    with drive_faults(root):
        _require_folder(root)
        boot = recognise.boot_out_of(root)
    if boot is None:
        raise UserError(
            f"{root} is not a CircuitPython drive: it has no {boot_out.NAME}. Give the top folder "
            "of CIRCUITPY. If this is it, mount it, or reset the device to get that file."
        )
    drive = MountedDrive(root)
    # A copy of a drive has the UID of the original, but that device's port is not its own.
    if port is None and drive.is_mounted():
        port = _port_of(boot, console_ports())
    return Target(drive, boot, port)


def _require_folder(root: Path) -> None:
    cure = "Give the place where CIRCUITPY is mounted, or leave --drive out to have it found."
    try:
        mode = root.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        raise UserError(f"{root} does not exist. {cure} {advice_on_ports(KIOSK_HINT)}") from None
    if not stat.S_ISDIR(mode):
        raise UserError(f"{root} is not a folder. {cure}")


def _port_of(boot: BootOut, ports: dict[str, str]) -> str | None:
    """None unless the match is certain: some Pico clones all report the same UID."""
    matching = [port for port, uid in ports.items() if uid and uid == boot.uid]
    return matching[0] if len(matching) == 1 else None


def _no_drive() -> str:
    plug_in = (
        "Switch the device on and plug it in with a cable that carries data, or name its drive "
        f"with --drive{with_make('DRIVE=')}, or its port with --port{with_make('PORT=')}. "
        f"{KIOSK_HINT}"
    )
    return f"No CircuitPython drive found. {advice_on_ports(plug_in)}"
