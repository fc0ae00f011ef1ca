"""Folders that look like CIRCUITPY drives, and a way to run `exacto` on them."""

from dataclasses import dataclass
from functools import cache

from exacto_tools.cli import main
from exacto_tools.connection import checksum
from exacto_tools.devices.catalogue import device, devices
from exacto_tools.devices.storage import saves_in
from exacto_tools.flash.drive_paths import parents
from exacto_tools.payload import assembly

UID = "E661385283776133"
SEARCH_PATH = ("", "/", ".frozen", "/lib")
HELLO = b'print("Hello World!")\n'


def boot_out(board_id, version="10.2.1", uid=UID, chip="a chip"):
    return (
        f"Adafruit CircuitPython {version} on 2026-05-12; A device with {chip}\r\n"
        f"Board ID:{board_id}\r\nUID:{uid}\r\n"
    ).encode()


def make_drive(root, board_id="pybadge", files=None, **boot):
    (root / "lib").mkdir(parents=True)
    put(root, {"boot_out.txt": boot_out(board_id, **boot), **(files or {})})
    return root


def badge_saves(nvm=None, uid=UID):
    """A PyBadge's saves, in a blank nvm unless one is given."""
    chip = device("pybadge").chip
    return saves_in(nvm or bytearray(chip.nvm_bytes), chip, bytes.fromhex(uid))


def devices_with_first(*names):
    """For `sampled`: every device, beginning with some that other tests build anyway."""
    return [*map(device, names), *(one for name, one in devices().items() if name not in names)]


def installed_drive(root):
    """A PyBadge's drive with the game on it."""
    return make_drive(root, files=_pybadge_files())


@cache
def _pybadge_files():
    return assembly.build(device("pybadge"))


def put(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)


def files_in(root):
    found = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in found}


def imported_file(files, module, search_path=SEARCH_PATH):
    """The file that CircuitPython imports (builtinimport.c), or None for a bare folder."""
    top, *rest = module.split(".")
    for start in (f"{folder}/{top}".lstrip("/") for folder in search_path):
        if any(path.startswith((f"{start}/", f"{start}.")) for path in files):
            stem = "/".join([start, *rest])
            if any(path.startswith(f"{stem}/") for path in files):
                stem += "/__init__"
            return next((path for path in (f"{stem}.py", f"{stem}.mpy") if path in files), None)
    return None


def runs_only(files, install, search_path=SEARCH_PATH):
    """Whether each of `install`'s files is there, and is what CircuitPython would use."""
    modules = {
        path.removeprefix("lib/").rsplit(".")[0].removesuffix("/__init__").replace("/", "."): path
        for path in install
        if "/" in path and path.endswith((".py", ".mpy"))
    }
    return all(files.get(path) == content for path, content in install.items()) and all(
        imported_file(files, module, search_path) == path for module, path in modules.items()
    )


def stamps(root):
    """Changes if anything under `root` is written, even with the same content."""
    paths = [root, *root.rglob("*")]
    return {path: (path.stat().st_mtime_ns, path.stat().st_ctime_ns) for path in paths}


class MemoryDrive:
    """Quick enough to flash some hundred times. `entries` has None for each folder."""

    def __init__(self, entries):
        self.entries = dict.fromkeys(one for path in entries for one in parents(path)) | entries

    def files(self):
        return {path: content for path, content in self.entries.items() if content is not None}

    def listing(self):
        return dict.fromkeys(self.entries) | {path: len(c) for path, c in self.files().items()}

    def read(self, path):
        return self.entries[path]

    def read_start(self, path, count):
        return self.entries[path][:count]

    def checksums(self, paths):
        return {path: checksum.of(self.entries[path]) for path in paths}

    def write(self, path, content):
        self.entries[path] = content

    def make_folder(self, path):
        self.entries[path] = None

    def rename(self, source, target):
        for path in [path for path in self.entries if f"{path}/".startswith(f"{source}/")]:
            self.entries[target + path[len(source) :]] = self.entries.pop(path)

    def remove(self, path):
        for one in [one for one in self.entries if f"{one}/".startswith(f"{path}/")]:
            del self.entries[one]


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def last_line(self):
        return self.out.splitlines()[-1]


def runner(capsys):
    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return Result(status, *capsys.readouterr())

    return run
