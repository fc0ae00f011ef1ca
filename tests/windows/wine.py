"""The checkout's `exacto` on Python for Windows, with Windows wheels, under Wine."""

import os
import shutil
import subprocess
import sys
from binascii import crc32

import pytest
from places import ROOT
from tool_cache import installed

PYTHON = "3.11"
# Wine lacks a call that listing the serial ports needs. This stand-in lists none.
NO_PORTS = """
import sys, types
for name in ("serial.tools.list_ports_windows", "adafruit_board_toolkit._list_ports_windows"):
    sys.modules[name] = types.SimpleNamespace(comports=lambda *_, **__: [])
"""


class Windows:
    def __init__(self, home):
        if not (shutil.which("wine") and shutil.which("micromamba")):
            pytest.skip("needs wine, and micromamba for a Windows Python")
        self.home, self._prefix = home, home / "prefix"
        (home / "sitecustomize.py").write_text(NO_PORTS)
        (home / "exacto.bat").write_text(f'@"{_on_z(_python())}" -m exacto_tools %*\r\n')
        paths = (home, ROOT / "firmware/lib", ROOT / "host_tools", _packages())
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=",  # numpy needs Microsoft's own
            "PYTHONPATH": ";".join(map(_on_z, paths)),
            "PYTHONPYCACHEPREFIX": _on_z(home / "pycache"),
        }
        self._run("winecfg", "-v", "win10")

    def plug_in(self, letter, folder, label):
        """Wine calls any folder NTFS, so the tools do not find it unless it is named."""
        (folder / ".windows-label").write_text(label + "\n")
        (self._prefix / "dosdevices" / letter.lower()).symlink_to(folder)
        self.shut_down()  # Wine reads its drives as it starts

    def type(self, line):
        """As at the Command Prompt. Gives the exit status, and all that was printed."""
        self._environment["LINE"] = line  # or Wine would put a backslash before each quote
        done = self._run("cmd", "/c", "%LINE%", check=False)
        return done.returncode, done.stdout

    def shut_down(self):
        subprocess.run(["wineserver", "--wait"], env=self._environment, timeout=60)

    def _run(self, *words, check=True):
        return subprocess.run(
            ["wine", *words],
            cwd=self.home,
            env=self._environment,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            timeout=300,
            check=check,
        )


def _on_z(path):
    return "Z:" + str(path).replace("/", "\\")


def _python():
    create = f"micromamba create -y -q --platform win-64 -c conda-forge python={PYTHON} -p"
    return installed(f"windows-{PYTHON}", lambda folder: [*create.split(), folder]) / "python.exe"


def _packages():
    """With a copy of Exacto, for what it requires. The checkout comes before that on the path."""
    pip = f"-m pip install --platform win_amd64 --python-version {PYTHON} --only-binary :all:"
    return installed(
        f"windows-packages-{crc32((ROOT / 'pyproject.toml').read_bytes()):08x}",
        lambda folder: [sys.executable, *pip.split(), "--target", folder, ROOT],
    )
