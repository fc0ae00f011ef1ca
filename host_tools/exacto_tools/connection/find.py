"""Finding the plugged-in devices: each one's drive, and the serial port that goes with it."""

import os
import stat
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

from exacto_tools.connection import boot_out
from exacto_tools.connection.advice import KIOSK_HINT, about_drive, drive_faults
from exacto_tools.connection.boot_out import BootOut
from exacto_tools.connection.drive import Drive
from exacto_tools.connection.ports import console_ports, without_circuitpython
from exacto_tools.connection.volumes import mount_points
from exacto_tools.terminal.errors import UserError

# The computer's own FAT volumes, which only root may read.
SYSTEM_VOLUMES = {Path("/boot"), Path("/boot/efi"), Path("/boot/firmware"), Path("/efi")}


@dataclass(frozen=True)
class Target:
    drive: Drive
    boot: BootOut
    port: str | None

    def __str__(self) -> str:
        port = f", port {self.port}" if self.port else ""
        return f"{self.drive}: {self.boot.board_id}, CircuitPython {self.boot.version}{port}"


@dataclass
class Found:
    targets: list[Target] = field(default_factory=list)
    unusable: dict[Path, str] = field(default_factory=dict)  # cause and cure, for each other drive


def devices(drives: list[Path], ports: list[str], every: bool = False) -> Found:
    """The devices that the options name. With no drive, the only one, or with `every` all."""
    if len(set(ports)) == 1 and len(set(map(os.path.realpath, drives))) <= 1:
        drives, ports = drives[:1], ports[:1]  # one device, perhaps named twice
    elif ports and len(ports) != len(drives):
        raise UserError("Give one --port for each --drive, in the same order, or leave --port out.")
    if drives:
        return _all_named(drives, ports)
    found = _plugged_in()
    if ports:
        found = _behind_port(found, ports[0])
    if len(found.targets) > 1 and not every:
        raise UserError(
            "Several devices are plugged in. Name one with --drive (make: DRIVE=), or flash them "
            "all with --all (make: ALL=1):" + "".join(f"\n  {one}" for one in found.targets)
        )
    return found


def _plugged_in() -> Found:
    found, ports = Found(), console_ports()
    unreadable = []  # which may or may not be devices
    for root in mount_points():
        try:
            if boot := boot_out.read(root):
                found.targets.append(Target(Drive(root), boot, _port_of(boot, ports)))
        except UserError as error:
            found.unusable[root] = str(error)
        except OSError as error:
            if boot_out.has_our_label(root):
                found.unusable[root] = about_drive(root, error)
            elif root not in SYSTEM_VOLUMES:
                unreadable.append(about_drive(root, error))
    if not found.targets:
        raise UserError("\n".join(found.unusable.values() or [*unreadable, _no_drive(ports)]))
    return found


def _behind_port(found: Found, port: str) -> Found:
    matching = [one for one in found.targets if one.port == port]
    if matching:
        return Found(matching)
    if len(found.targets) == 1:
        return Found([replace(found.targets[0], port=port)], found.unusable)
    return found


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
        boot = boot_out.read(root)
    if boot is None:
        raise UserError(
            f"{root} is not a CircuitPython drive: it has no {boot_out.NAME}. Give the top folder "
            "of CIRCUITPY. If this is it, mount it, or reset the device to get that file."
        )
    drive = Drive(root)
    # A copy of a drive has the UID of the original, but that device's port is not its own.
    if port is None and drive.is_mounted():
        port = _port_of(boot, console_ports())
    return Target(drive, boot, port)


def _require_folder(root: Path) -> None:
    cure = "Give the place where CIRCUITPY is mounted, or leave --drive out to have it found."
    try:
        mode = root.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        raise UserError(
            f"{root} does not exist. {cure} {without_circuitpython() or KIOSK_HINT}"
        ) from None
    if not stat.S_ISDIR(mode):
        raise UserError(f"{root} is not a folder. {cure}")


def _port_of(boot: BootOut, ports: dict[str, str]) -> str | None:
    """None unless the match is certain: some Pico clones all report the same UID."""
    matching = [port for port, uid in ports.items() if uid and uid == boot.uid]
    return matching[0] if len(matching) == 1 else None


def _no_drive(ports: dict[str, str]) -> str:
    if ports:
        return (
            f"No CircuitPython drive found, though a device is on {', '.join(ports)}. Mount its "
            'drive (open CIRCUITPY in the file manager; on ChromeOS, choose "Share with Linux"), '
            f"or name it with --drive. {KIOSK_HINT}"
        )
    return "No CircuitPython drive found. " + (
        without_circuitpython()
        or "Switch the device on and plug it in with a cable that carries data, or name its "
        f"drive with --drive (make: DRIVE=). {KIOSK_HINT}"
    )
