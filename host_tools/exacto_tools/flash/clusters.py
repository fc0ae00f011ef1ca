"""How much of a FAT drive files take: whole clusters, and some more for each folder."""

import posixpath
from collections import Counter
from collections.abc import Iterable

from exacto_tools.connection.drive import Space
from exacto_tools.flash.drive_paths import parents

KB = 1024
SECTOR_BYTES = 512
ENTRY_BYTES = 32
LETTERS_AN_ENTRY = 13
_FAT_ENTRY_BYTES = 2
_FIXED_TABLES_BYTES = 20 * KB  # the boot sector and the root folder, and what rounding loses


def cluster_bytes(drive_kib: int) -> int:
    """The size CircuitPython picks when it formats the drive (`f_mkfs` in its ff.c)."""
    doublings = sum(drive_kib >= megabytes * KB for megabytes in (2, 8, 32))
    return SECTOR_BYTES << doublings


def install_bytes(files: dict[str, bytes], cluster: int) -> int:
    """The drive space that a fresh install of these files takes, in whole clusters."""
    return (for_files(map(len, files.values()), cluster) + for_folders(files, cluster)) * cluster


def estimated_space(sizes: dict[str, int | None], drive_kib: int) -> Space:
    """From a drive's listing, where the system cannot be asked. The estimate is never too high."""
    cluster = cluster_bytes(drive_kib)
    in_all = (drive_kib * KB - _FIXED_TABLES_BYTES) // (cluster + _FAT_ENTRY_BYTES)
    files = [size for size in sizes.values() if size is not None]
    folders = [f"{path}/" for path, size in sizes.items() if size is None]  # empty ones too
    taken = for_files(files, cluster) + for_folders([*sizes, *folders], cluster)
    return Space(cluster, max(in_all - taken, 0))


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
