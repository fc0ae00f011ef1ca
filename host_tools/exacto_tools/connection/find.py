"""Finding the plugged-in devices: each one's drive, and the serial port that goes with it."""

from dataclasses import dataclass
from pathlib import Path

from exacto_tools import catalogue
from exacto_tools.connection import boot_out
from exacto_tools.connection.boot_out import BootOut
from exacto_tools.connection.drive import Drive
from exacto_tools.errors import UserError

# FAT under the names that Linux, macOS, Windows and WSL give it. Other mounts are not
# touched, since a network drive can take minutes to answer.
FAT_TYPES = {"vfat", "msdos", "fat", "fat12", "fat16", "fat32", "fuseblk", "lifs", "drvfs", "9p"}

# Two quick presses would start a PyBadge's bootloader instead.
SAFE_MODE = (
    "CircuitPython's safe mode (press reset, and again while the status LED blinks; "
    "on a Pico, press BOOTSEL just after plugging it in)"
)
KIOSK_HINT = (
    'A device in kiosk mode hides its drive and console: choose "Open USB" in its operator '
    f"menu, or start it in {SAFE_MODE}."
) + "".join(f" {device.way_in}" for device in catalogue.devices().values() if device.way_in)


@dataclass(frozen=True)
class Target:
    drive: Drive
    boot: BootOut
    port: str | None

    def __str__(self) -> str:
        port = f", port {self.port}" if self.port else ""
        return f"{self.drive}: {self.boot.board_id}, CircuitPython {self.boot.version}{port}"


def mount_points() -> list[Path]:
    """Drives are known by their content and not their label, so a renamed one is found too."""
    import psutil

    mounts = psutil.disk_partitions(all=True)
    return sorted({Path(one.mountpoint) for one in mounts if one.fstype.lower() in FAT_TYPES})


def console_ports() -> dict[str, str]:
    """The UID behind each CircuitPython console, by port name. No port is opened."""
    from adafruit_board_toolkit.circuitpython_serial import repl_comports

    return {port.device: (port.serial_number or "").upper() for port in repl_comports()}


def targets(drive: Path | None, port: str | None, every: bool = False) -> list[Target]:
    """The one device meant by the options, or with `every` all that are plugged in."""
    if drive is not None:
        return [_named(drive, port)]
    roots = mount_points()
    ports = console_ports()
    found = [
        Target(Drive(root), boot, _port_of(boot, ports))
        for root in roots
        if (boot := boot_out.read(root))
    ]
    if not found:
        advice = bootloaders()
        raise UserError("\n".join(advice) if advice else _no_drive(ports))
    if port:
        found = [one for one in found if one.port == port] or found
        found = [Target(found[0].drive, found[0].boot, port)] if len(found) == 1 else found
    if len(found) > 1 and not every:
        raise UserError(
            "Several devices are plugged in. Name one with --drive (make: DRIVE=), "
            "or flash them all with --all (make: ALL=1):" + "".join(f"\n  {one}" for one in found)
        )
    return found


def bootloaders() -> list[str]:
    """Advice for each device that is waiting in its bootloader."""
    return [advice for root in mount_points() if (advice := boot_out.bootloader_advice(root))]


def _named(root: Path, port: str | None) -> Target:
    if not root.is_dir():
        raise UserError(
            f"{root} is not a folder. Give the place where CIRCUITPY is mounted, or leave "
            f"--drive out to have it found. {KIOSK_HINT}"
        )
    boot = boot_out.read(root)
    if boot is None:
        raise UserError(
            boot_out.bootloader_advice(root)
            or f"{root} is not a CircuitPython drive: it has no boot_out.txt from CircuitPython. "
            "Give the top folder of CIRCUITPY. If this is it, reset the device to get that file."
        )
    drive = Drive(root)
    # A copy of a drive has the UID of the original, but that device's port is not its own.
    if port is None and drive.is_mounted():
        port = _port_of(boot, console_ports())
    return Target(drive, boot, port)


def _port_of(boot: BootOut, ports: dict[str, str]) -> str | None:
    """None unless the match is certain: some Pico clones all report the same UID."""
    matching = [port for port, uid in ports.items() if uid and uid == boot.uid]
    return matching[0] if len(matching) == 1 else None


def _no_drive(ports: dict[str, str]) -> str:
    if ports:
        return (
            f"No CircuitPython drive found, though a device is on {', '.join(ports)}. Mount its "
            f"drive (open CIRCUITPY in the file manager), or name it with --drive. {KIOSK_HINT}"
        )
    return (
        "No CircuitPython drive found. Switch the device on and plug it in with a cable that "
        f"carries data, or name its drive with --drive (make: DRIVE=). {KIOSK_HINT}"
    )
