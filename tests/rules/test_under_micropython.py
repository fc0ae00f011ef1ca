import re
import subprocess
import sys
from pathlib import Path

import micropython_runner
import pytest

from exacto_tools import payload
from exacto_tools.catalogue import device
from exacto_tools.paths import BOARDS_DATA, PACKAGE
from exacto_tools.payload import bytecode
from exacto_tools.payload.slim import slimmed

SCRIPT = Path(__file__).with_name("micropython_match.py")
DECK = BOARDS_DATA / "160x128.deck"


@pytest.fixture
def compiled(tmp_path):
    """The lib/ of a flashed drive, with MicroPython's first byte back in each module."""
    payload.write_tree(tmp_path, device("pybadge"), callers={SCRIPT.name: SCRIPT.read_bytes()})
    assert not list((tmp_path / "lib").rglob("*.py"))
    for module in tmp_path.rglob("*.mpy"):
        module.write_bytes(b"M" + module.read_bytes()[1:])
    return tmp_path / "lib"


def test_the_bytecode_plays_saves_and_reads_settings_as_python_does(compiled):
    python = subprocess.run(
        [sys.executable, SCRIPT, DECK], capture_output=True, text=True, check=True
    )
    assert python.stdout.count("over [") == 3 and "\n14 " in python.stdout
    assert micropython_runner.run(SCRIPT, DECK, lib=compiled) == python.stdout


def test_a_traceback_from_bytecode_names_the_file_and_line(compiled, tmp_path):
    (tmp_path / "fails.py").write_text(
        "from exacto.rules.match import Match\nMatch(None, 1, [0], 0)\n"
    )
    with pytest.raises(micropython_runner.MicroPythonError) as failure:
        micropython_runner.run(tmp_path / "fails.py", lib=compiled)
    name, line = re.findall(r'File "(exacto/.*)", line (\d+)', str(failure.value))[-1]
    source = (PACKAGE.parent / name).read_text(encoding="utf-8")
    assert "A match takes 2 to 6 players" in source.splitlines()[int(line) - 1]


def test_a_constant_that_is_not_simply_read_keeps_its_meaning(compiled, tmp_path):
    source = b"""
def early(): return _LATE
_LATE = 4
_COUNT = 0
def count():
    global _COUNT
    _COUNT += early()
    return _COUNT
"""
    source = slimmed({"exacto/own.py": source}, {"uses.py": b"own.count"})["exacto/own.py"]
    (compiled / "own.mpy").write_bytes(b"M" + bytecode.compiled(source, "exacto/own.py")[1:])
    (tmp_path / "uses.py").write_text("import own\nprint(own.count(), own.count())\n")
    assert micropython_runner.run(tmp_path / "uses.py", lib=compiled) == "4 8\n"
