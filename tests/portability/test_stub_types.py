"""The firmware type-checks against CircuitPython's own stubs, with Blinka out of sight."""

import pytest
import type_check
from circuitpython_stubs import NEWEST, OLDEST
from slow import sampled

# Each must be refused, with an error that holds the words beside it.
MISTAKES = {
    "'7'.zfill(2)": "NotOnCircuitPython",
    "'a'.title()": "NotOnCircuitPython",
    "b'a'.ljust(2)": "NotOnCircuitPython",
    "bytearray(1).pop()": "NotOnCircuitPython",
    "bytearray(1).reverse()": "NotOnCircuitPython",
    "(5).bit_count()": "NotOnCircuitPython",
    "(0.5).is_integer()": "NotOnCircuitPython",
    "import array; array.array('B').tobytes()": "NotOnCircuitPython",
    "import displayio; displayio.Bitmap(1, 1, 2)._image": "no attribute",
    "import displayio; displayio.Group().mine = 1": "no attribute",
    "import displayio; displayio.Palette('two')": "incompatible type",
    "import keypad; keypad.Keys([], value_when_pressed=False, speed=1)": "Unexpected keyword",
    "import adafruit_blinka": "Cannot find",
}
ONLY_IN_10 = "import supervisor; supervisor.runtime.display"


@pytest.mark.parametrize("release", sampled([OLDEST, NEWEST]))
def test_firmware_passes_and_mistakes_do_not(release, tmp_path):
    """One test, as each run of mypy takes seconds."""
    samples = {f"mistake{index}.py": source for index, source in enumerate(MISTAKES)}
    found = type_check.errors(release, tmp_path, {**samples, "new.py": ONLY_IN_10})

    for name, source in samples.items():
        assert MISTAKES[source] in " ".join(found.pop(name, [])), source
    assert bool(found.pop("new.py", None)) == (release == OLDEST)
    assert not found, "\n".join(f"{name}:{line}" for name in found for line in found[name])
