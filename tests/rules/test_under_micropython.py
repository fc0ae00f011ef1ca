import subprocess
import sys
from pathlib import Path

import micropython_runner

from exacto_tools.paths import BOARDS_DATA

SCRIPT = Path(__file__).with_name("micropython_match.py")
DECK = BOARDS_DATA / "160x128.deck"


def test_micropython_plays_saves_and_reads_settings_as_python_does():
    python = subprocess.run(
        [sys.executable, SCRIPT, DECK], capture_output=True, text=True, check=True
    )
    assert python.stdout.count("over [") == 2 and "\n14 " in python.stdout
    assert micropython_runner.run(SCRIPT, DECK) == python.stdout
