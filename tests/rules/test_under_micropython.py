import re
import subprocess
import sys
from pathlib import Path

import micropython_runner
import pytest

from exacto_tools.devices.catalogue import device
from exacto_tools.disk.paths import BOARDS_DATA, PACKAGE
from exacto_tools.payload import assembly, bytecode
from exacto_tools.payload.slim import slimmed

SCRIPT = Path(__file__).with_name("micropython_match.py")
DECK = BOARDS_DATA / "160x128.deck"
PUBLIC_CALLS = """
import sys
from exacto.deck import BOARDS, CIRCLES, LEVELS, DeckError, DeckFile, points
from exacto.match import ROUNDS, Match

file = DeckFile(path=sys.argv[1], screen=(160, 128))
print(file.verify(), file.screen, file.board, file.radius, file.count, BOARDS, CIRCLES, LEVELS)
print(points(deck=file.deck(level=0, index=0), board=1), DeckError.__name__, ROUNDS)
match = Match(file=file, seed=1, seats=[0, 0], level=0, first_to=2)
guess = match.guess(first=0, second=4)
print(guess.right, guess.error, match.deal.circles, match.deal.holes)
print(match.turn, match.round, match.scores, match.over, match.winners())
"""


def flashed(folder, callers=None):
    """The lib/ of a flashed drive, with MicroPython's first byte back in each module."""
    assembly.write_tree(folder, device("pybadge"), callers=callers)
    assert not list((folder / "lib").rglob("*.py"))
    for module in folder.rglob("*.mpy"):
        module.write_bytes(bytecode.for_micropython(module.read_bytes()))
    return folder / "lib"


@pytest.fixture
def compiled(tmp_path):
    return flashed(tmp_path)


def on_python(script):
    command = [sys.executable, script, DECK]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_bytecode_plays_saves_and_reads_settings_as_python_does(tmp_path):
    printed = on_python(SCRIPT)
    assert printed.count("over [") == 3 and "\n14 " in printed
    lib = flashed(tmp_path, {SCRIPT.name: SCRIPT.read_bytes()})
    assert micropython_runner.run(SCRIPT, DECK, lib=lib) == printed


def test_the_public_interface_works_on_bytecode_built_without_its_caller(compiled, tmp_path):
    script = tmp_path / "calls.py"
    script.write_text(PUBLIC_CALLS)
    assert micropython_runner.run(script, DECK, lib=compiled) == on_python(script)


def test_a_traceback_from_bytecode_names_the_module_line_and_function(compiled, tmp_path):
    (tmp_path / "fails.py").write_text("from exacto.deck import DeckFile\nDeckFile('absent')\n")
    with pytest.raises(micropython_runner.MicroPythonError) as failure:
        micropython_runner.run(tmp_path / "fails.py", lib=compiled)
    frames = re.findall(r'File "(.*)", line (\d+), in (.*)', str(failure.value))
    module, line, function = frames[-1]
    source = (PACKAGE / "rules/deck.py").read_text(encoding="utf-8").splitlines()
    assert (module, function) == ("exacto.rules.deck", "_read")
    assert "The deck file is missing" in source[int(line) - 1]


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
    (compiled / "own.mpy").write_bytes(
        bytecode.for_micropython(bytecode.compiled(source, "exacto/own.py"))
    )
    (tmp_path / "uses.py").write_text("import own\nprint(own.count(), own.count())\n")
    assert micropython_runner.run(tmp_path / "uses.py", lib=compiled) == "4 8\n"
