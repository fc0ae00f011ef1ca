"""Each recipe in docs/recipes.md, carried out in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest
from places import ROOT

PAGE = (ROOT / "docs/recipes.md").read_text(encoding="utf-8")
FIRMWARE, TOOLS = "firmware/lib/exacto", "host_tools/exacto_tools"
# A step that names a file, and the code that follows it.
STEP = re.compile(r"(?m)^\d\. [^\n]*?`(\S+\.py)`.*\n\n +```(\w+)\n((?s:.*?)) +```")
PRELUDE = """
from looking import *
from playing import *
from exacto_tools.dev import tour
"""


class Copy:
    def __init__(self, root):
        self.root = root
        for folder in ("firmware", "host_tools", "boards_data"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.pyc"))
        shutil.copy(ROOT / "LICENSE", root)

    def follow(self, heading):
        recipe = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
        steps = STEP.findall(recipe)
        assert len(steps) == recipe.count("```") // 2
        for name, kind, code in steps:
            path = self.root / (TOOLS if name.startswith(("dev/", "payload/")) else FIRMWARE) / name
            if kind == "python" and path.exists():
                pytest.skip("the recipe has been followed in the project itself")
            code = textwrap.dedent(code)
            path.write_text(code if kind == "python" else patched(path, code), encoding="utf-8")

    def run(self, *words):
        folders = [self.root / "firmware/lib", self.root / "host_tools", ROOT / "tests"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
        done = subprocess.run(
            [sys.executable, *words], env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def play(self, program):
        return self.run("-c", PRELUDE + textwrap.dedent(program))

    def translate(self, code, english, translation):
        self.run("-m", "exacto_tools", "words", "--language", code)
        path = self.root / TOOLS / f"payload/words/{code}.po"
        text, entry = path.read_text(encoding="utf-8"), f'msgid "{english}"\nmsgstr "%s"'
        assert entry % "" in text
        path.write_text(text.replace(entry % "", entry % translation), encoding="utf-8")


def patched(path, diff):
    text, lines = path.read_text(encoding="utf-8"), diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if line[0] == " ")
    assert text.count(before) == 1
    return text.replace(before, "".join(line[1:] for line in lines))


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_a_screen(copy):
    copy.follow("A screen")
    copy.translate("de", "Credits", "Dank")
    told = copy.play("""
        simulator = start()
        simulator.standing_settings = {"language": "de"}
        tour.prepare(simulator)
        simulator.power_on().press("ok")
        for stop in tour.staff(simulator, Player(simulator)):
            print(stop, shown(simulator))
    """)
    assert "staff-credits Dank R. STAUPE" in told


def test_a_game_mode(copy):
    copy.follow("A game mode")
    copy.translate("de", "Winner stays", "Sieger bleibt")
    told = copy.play("""
        simulator = start(language="de")
        player = Player(simulator)
        for key in ("play", "mode", "mode"):
            player.open(key)
        print(shown(simulator))
        player.open("start")
        simulator.press("ok")
        for _ in range(3):
            player.guess(game(simulator).deal.answer())
            simulator.power_on().press("ok ok")
        print("scores", sorted(game(simulator).scores))
    """)
    assert "Sieger bleibt" in told and "scores [0, 3]" in told


def test_a_language(copy):
    (copy.root / TOOLS / "payload/words/pt.po").unlink(missing_ok=True)
    copy.translate("pt", "Play", "Jogar")
    told = copy.play("""
        simulator = start()
        for key in ("language", "pt"):
            Player(simulator).open(key)
        print(shown(simulator))
    """)
    assert "Jogar" in told


def test_a_device(copy):
    devices = copy.root / FIRMWARE / "devices"
    shutil.copy(devices / "pico_display2.py", devices / "my_box.py")
    assert "Play" in copy.play('print(shown(start("my-box")))')
