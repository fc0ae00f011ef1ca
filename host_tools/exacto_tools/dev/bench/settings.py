"""How long real CircuitPython takes over the most awkward settings files that it accepts."""

import re
from collections.abc import Iterator
from pathlib import Path

from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.emulator.pico import Pico

_IN_GERMAN = b'EXACTO_LANGUAGE = "de"\nEXACTO_LEVEL = 9\n'  # so that it has a problem to translate
# By name: how a file goes on after that, and what is then repeated to fill it.
AWKWARD = {
    "empty lines": (b"", b"\n"),
    "short lines": (b"", b"a=1\n"),
    "other programs' keys": (b"", b"x.pin\n"),
    "misspelt keys": (b"", b"EXACTO_X=1\n"),
    "names": (b"", b"EXACTO_NAME=" + b"\xe9" * 20 + b"\n"),
    "one long key": (b"", b"\xe9"),
    "one long name": (b"EXACTO_NAME = ", b"\xe9"),
    "escaped quotes": (b"", b'"\\'),
    "backslashes": (b'EXACTO_NAME = "', b"\\ "),
    "quotes": (b"EXACTO_NAME = 'a", b"'a"),
    "brackets": (b"a = ", b"["),
    "open brackets": (b"", b"a=[[\n"),
}
_PROGRAM = """
import supervisor
from exacto.devices.real import RealStorage
from exacto.devices.save_file import RealSaveFile
from exacto.storage import settings_file
from exacto.storage.opening import open_saves
from exacto.words import open_words

device = RealStorage()
device.file = RealSaveFile()
saves = open_saves(device)
open_words("")
for number in range({count}):
    began = supervisor.ticks_ms()
    settings_file.load("/%d" % number, saves)
    print("took", (supervisor.ticks_ms() - began) % 2**29)
print("Done")
"""


def awkward_file(name: str, size: int = MAX_BYTES) -> bytes:
    start, repeated = AWKWARD[name]
    return (_IN_GERMAN + start + repeated * size)[:size]


def measure(uf2: Path) -> Iterator[str]:
    program = _PROGRAM.format(count=len(AWKWARD)).encode()
    with flashed(DEVICES[0], callers={"code.py": program}) as drive:
        (drive / "code.py").write_bytes(program)
        for number, name in enumerate(AWKWARD):
            (drive / str(number)).mkdir()
            (drive / str(number) / "settings.toml").write_bytes(awkward_file(name))
        with Pico(uf2, drive, DEVICES[0]) as pico:
            pico.run_until_printed("Done", limit_ms=600_000)
            times = re.findall(r"took (\d+)", pico.serial_output())
    yield f"A settings.toml of {MAX_BYTES:,} bytes, in emulated time, of the watchdog's 8 s:"
    for name, ms in zip(AWKWARD, times, strict=True):
        yield f"  {name}: {int(ms) / 1000:.1f} s"
