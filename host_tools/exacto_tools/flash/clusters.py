"""How much of a FAT drive files take: whole clusters, and some more for each folder."""

import posixpath
from collections import Counter
from collections.abc import Iterable

from exacto_tools import payload
from exacto_tools.catalogue import DeviceInfo

KB = 1024
SECTOR_BYTES = 512
ENTRY_BYTES = 32
LETTERS_AN_ENTRY = 13

# Each board's flash less CircuitPython's own share. For estimates only: the flasher asks the drive.
DRIVE_BYTES = {
    "pybadge": 2044 * KB,
    "pygamer": 8188 * KB,
    "pimoroni_picosystem": 15360 * KB,
    "raspberry_pi_pico": 1024 * KB,
    "raspberry_pi_pico_w": 508 * KB,
    "raspberry_pi_pico2": 3072 * KB,
    "raspberry_pi_pico2_w": 2556 * KB,
}


def cluster_bytes(board_id: str) -> int:
    """The size CircuitPython picks when it formats the drive (`f_mkfs` in its ff.c)."""
    doublings = sum(DRIVE_BYTES[board_id] >= megabytes * KB * KB for megabytes in (2, 8, 32))
    return SECTOR_BYTES << doublings


def install_bytes(device: DeviceInfo) -> dict[str, int]:
    """The drive space that a fresh install takes, in whole clusters, by board id."""
    files = payload.build(device)
    taken = {}
    for board_id in device.board_ids:
        cluster = cluster_bytes(board_id)
        count = for_files(map(len, files.values()), cluster) + for_folders(files, cluster)
        taken[board_id] = count * cluster
    return taken


def for_files(sizes: Iterable[int], cluster: int) -> int:
    return sum(-(-size // cluster) for size in sizes)


def for_folders(paths: Iterable[str], cluster: int) -> int:
    """Clusters for the folders that hold these paths. The root has a table of its own.

    Every name is counted as a long one: some systems store even `deck.py` that way.
    """
    entries: Counter[str] = Counter()
    for entry in {name for path in paths for name in (path, *parents(path))}:
        folder, name = posixpath.split(entry)
        entries[folder] += 1 + -(-len(name) // LETTERS_AN_ENTRY)
    del entries[""]
    return for_files(((2 + count) * ENTRY_BYTES for count in entries.values()), cluster)  # . and ..


def parents(path: str) -> list[str]:
    """The folders above a drive path, outermost first."""
    return [path[:at] for at, letter in enumerate(path) if letter == "/"]
