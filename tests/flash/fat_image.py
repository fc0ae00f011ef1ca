"""A real FAT image as a drive, through mtools, which needs no mounting."""

import os
import re
import shutil
import subprocess

import pytest
from flash.drives import files_in

from exacto_tools.connection.drive import Space
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.devices import catalogue
from exacto_tools.flash import clusters

SEARCH = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin:/sbin"
needs_fat_tools = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("mcopy") and shutil.which("mkfs.fat", path=SEARCH))),
    reason="needs mtools and dosfstools",
)


def tool(name, *words, stdin=None):
    done = subprocess.run(
        [shutil.which(name, path=SEARCH), *map(str, words)], input=stdin, capture_output=True
    )
    if done.returncode:
        raise OSError(done.returncode, f"{name}: {(done.stderr or done.stdout).decode()}")
    return done.stdout


class FatImage(MountedDrive):
    @classmethod
    def formatted(cls, path, board_id):
        """As CircuitPython formats it: one FAT, and 512 entries in the root."""
        devices = catalogue.devices().values()
        size = next(one.drives[board_id].kib for one in devices if board_id in one.drives)
        sectors = clusters.cluster_bytes(size) // 512
        kind = 12 if size * 2 // sectors < 4118 else 16
        tool("mkfs.fat", "-C", "-a", "-F", kind, "-f1", "-r512", "-R1", "-s", sectors, path, size)
        return cls(path)

    def mtool(self, name, *words, stdin=None):
        return tool(name, "-i", self.root, *words, stdin=stdin)

    def check(self):
        tool("fsck.fat", "-n", self.root)

    def files(self):
        """Names in lower case: mtools turns a renamed file's to capitals, and FAT ignores case."""
        return {path.lower(): content for path, content in files_in(self._unpacked()).items()}

    def _unpacked(self):
        copy = self.root.with_suffix(".files")
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        self.mtool("mcopy", "-s", "::*", copy)
        return copy

    def space(self):
        cluster = self.root.read_bytes()[13] * 512
        free = re.search(r"([\d ]+) bytes free", self.mtool("mdir", "::").decode())[1]
        return Space(cluster, int(free.replace(" ", "")) // cluster)

    def listing(self):
        return MountedDrive(self._unpacked()).listing()

    def read(self, path):
        return self.mtool("mtype", f"::{path}")

    def write(self, path, content):
        self.mtool("mcopy", "-o", "-", f"::{path}", stdin=content)

    def make_folder(self, path):
        self.mtool("mmd", f"::{path}")

    def rename(self, source, target):
        self.mtool("mmove", "-D", "o", f"::{source}", f"::{target}")

    def remove(self, path):
        self.mtool("mdel", f"::{path}")
