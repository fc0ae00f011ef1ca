"""What each operating system does in its own way: listing, measuring and flushing volumes."""

import ctypes
import os
import platform
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from exacto_tools.connection.drive import Space

# FAT under the names that Linux, macOS and Windows give it, and the ways in which WSL and
# ChromeOS pass it on. Other mounts are not touched: a network drive can take minutes to answer.
FAT_TYPES = {"vfat", "msdos", "fat", "fat12", "fat16", "fat32", "fuseblk", "lifs"}
SHARED_TYPES = {"drvfs", "9p", "virtiofs"}
CHROMEOS_DRIVES = "removable"  # the folder of its one mount that holds every USB drive
_LONGEST_LABEL = 261  # what Windows asks for


def mount_points() -> list[Path]:
    """Every place that may be the top of a device's drive, whatever its label."""
    places = set()
    # On Windows, "all" only adds drives such as the network's, and asks each for its type.
    for mount in psutil.disk_partitions(all=sys.platform != "win32"):
        place, kind = Path(mount.mountpoint), mount.fstype.lower()
        if kind in FAT_TYPES | SHARED_TYPES:
            places.add(place)
        if kind in SHARED_TYPES:
            with suppress(OSError):
                places.update((place / CHROMEOS_DRIVES).iterdir())
    return sorted(places)


def label(root: Path) -> str:
    """Other systems mount a drive under its label. Windows gives it only a letter."""
    if sys.platform == "win32" and not root.name:
        name = ctypes.create_unicode_buffer(_LONGEST_LABEL)
        ask = ctypes.windll.kernel32.GetVolumeInformationW
        ask(root.resolve().anchor, name, len(name), None, None, None, None, 0)
        return name.value
    return root.name


def is_mounted(root: Path) -> bool:
    root = root.resolve()
    return os.path.ismount(root) or (root.parent.name == CHROMEOS_DRIVES and root in mount_points())


def is_read_only(root: Path) -> bool:
    if sys.platform == "win32":
        return any(
            Path(mount.mountpoint) == root.resolve() and "ro" in mount.opts.split(",")
            for mount in psutil.disk_partitions(all=False)
        )
    return bool(os.statvfs(root).f_flag & os.ST_RDONLY)


def space(root: Path) -> Space:
    if sys.platform == "win32":
        numbers = [ctypes.c_ulong() for _ in range(4)]
        volume = root.resolve().anchor
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(volume, *map(ctypes.byref, numbers)):
            raise ctypes.WinError()
        cluster = numbers[0].value * numbers[1].value  # sectors a cluster, bytes a sector
    else:
        cluster = os.statvfs(root).f_frsize
    return Space(cluster, shutil.disk_usage(root).free // cluster)


def flush(root: Path) -> bool:
    """Send the device all that the system still holds back. False if it will not let us."""
    if sys.platform == "win32":
        # Windows holds back a small drive's FAT, even after the files have been closed.
        try:
            with open(rf"\\.\{root.resolve().drive}", "rb+", buffering=0) as volume:
                os.fsync(volume.fileno())
        except OSError:
            return False
    elif sys.platform == "linux":
        _sync_one_volume(root)
    else:
        os.sync()
    return True


def delays_writes() -> bool:
    """macOS 14.0 to 14.3 writes a small drive's FAT and folders up to a minute late."""
    return (14, 0) <= _macos() < (14, 4)


def writes_slowly() -> bool:
    """macOS 14.4 to 15.1 takes a second or more for each file on a small drive."""
    return (14, 4) <= _macos() < (15, 2)


def _macos() -> tuple[int, ...]:
    """The version of macOS, or zeros on any other system."""
    return (*map(int, re.findall(r"\d+", platform.mac_ver()[0])), 0, 0)


def _sync_one_volume(root: Path) -> None:
    """`os.sync` would wait for every other disk too, and report no failure."""
    folder = os.open(root, os.O_RDONLY)
    try:
        if ctypes.CDLL(None, use_errno=True).syncfs(folder):
            code = ctypes.get_errno()
            raise OSError(code, os.strerror(code))
    finally:
        os.close(folder)
