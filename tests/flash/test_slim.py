"""What is rewritten before compiling: names go, and the program still means the same."""

import ast
import re

import pytest
from flash.slimming import CALLERS, FIRMWARE, files, names_left
from places import ROOT

from exacto_tools.payload.slim import reach, slimmed
from exacto_tools.payload.slim.source import words_in
from exacto_tools.terminal.errors import UserError


def test_constants_parameters_globals_and_a_classes_own_names_go(outcome):
    sources = files(
        tints="""
            GOLD = 0xFFCF31
            LEFT, CENTRE, RIGHT = range(3)
            HEART, STAR = [chr(19 + at) for at in range(2)]
            SHADES = ("dark", "light")
            BELOW = -len(SHADES)
        """,
        box="""
            from .tints import GOLD
            TYPE_CHECKING = False
            if TYPE_CHECKING:
                from elsewhere import Hinted
            def doubled(amount: "Hinted"): return 2 * amount
            class Carton:
                def __init__(self, weight): self.kept = doubled(weight) + GOLD
                def inner(self): return self.kept
                def shown(self): return self.inner()
        """,
        main="""
            from exacto.box import Carton as Crate
            from exacto.tints import (
                BELOW, RIGHT,
                SHADES, STAR,
            )
            def run(): return "é", Crate(RIGHT).shown(), STAR, SHADES, BELOW ** 2
        """,
    )
    slim = slimmed(sources, CALLERS)
    assert outcome(slim) == outcome(sources)
    assert outcome(slim)[0] == ("é", 0xFFCF35, "\x14", ("dark", "light"), 4)
    names = "GOLD LEFT STAR SHADES TYPE_CHECKING doubled amount Carton Crate kept inner shown run"
    assert names_left(sources, names) == names.split()
    assert names_left(slim, names) == ["run"]


TRAPS = {
    "a keyword": files(
        a="def area(wide, tall=1): return wide * tall",
        main="from exacto.a import area\ndef run(): return area(2, tall=3), area(**{'wide': 4})",
    ),
    "a parameter named as a built-in": files(
        main="def low(max): return max\ndef run(): return low(1), max(2, 3)"
    ),
    "a name that is already a number": files(
        main="def add(one):\n _0 = _1 = 5\n return one + _0\ndef run(): return add(1)"
    ),
    "an f-string": files(main="N = 3\ndef say(word): return f'{word}{N}'\nrun = lambda: say(1)"),
    "a hook overridden in another file": files(
        a="""
            class Base:
                def hook(self): return 1
                def go(self): return self.hook(), self.extra
        """,
        main="""
            from exacto.a import Base as Parent
            class Child(Parent):
                def __init__(self): self.extra = self.mine = self.hook()
                def hook(self): return 2
            def run(): return Child().go()
        """,
    ),
    "a base that only running can tell": files(
        a="""
            class Base:
                def __init__(self): self.theirs = 1
                def hook(self): return 1
                def go(self): return self.theirs, self.hook()
            def pick(): return Base
        """,
        main="""
            from exacto.a import pick
            class Child(pick()): pass
            class Grandchild(Child):
                def hook(self):
                    self.mine = self.more = self.most = self.last = 2
                    return self.mine
                def both(self): return self.hook(), self.go()
            def run(): return Grandchild().both()
        """,
    ),
    "an attribute that Python's own objects have too": files(
        a="class Tally:\n def __init__(self): self.count = self.sleep = 1",
        main="""
            import time
            from exacto.a import Tally
            def run(): return Tally().count, [1, 1].count(1), Tally().sleep, time.sleep(0)
        """,
    ),
    "a built-in base": files(
        main="""
            class Fault(Exception):
                def __init__(self): self.args = (1, 2)
            def run(): return repr(Fault())
        """
    ),
    "a stream's method": files(
        main="""
            class Sink:
                def write(self, text): self.got = text
                def use(self):
                    self.write("")
                    print(file=self)
                    return self.got
            def run(): return Sink().use()
        """
    ),
    "names put together": files(
        a="""
            class Pad:
                def on_ok(self): return self.on_ok.__name__
                def up_key(self): return self.up_key.__name__
        """,
        c="SHADE = 1",
        main="""
            from exacto import c
            from exacto.a import Pad
            def run():
                found = hasattr(Pad, "on_" + "ok"), hasattr(Pad, "%s_key" % "up")
                return found, getattr(c, "shade".upper(), None)
        """,
    ),
    "a class that looks into itself": files(
        main="""
            class Own:
                def tick(self): return self.tick and hasattr(self, "TICK".lower())
                def go(self): return self.tick()
            def run(): return Own().go()
        """
    ),
    "globals()": files(main="LIMIT = 1\ndef run(): return globals().get('limit'.upper())"),
    "a star": files(
        a="LIMIT = 1\ndef more(): return LIMIT + 1",
        main="from exacto.a import *\ndef run(): return LIMIT, more()",
    ),
    "constants that change": files(
        a="""
            SET, LOCAL, OUTSIDE = 1, 2, 3
            LIST = [1]
            def read(LOCAL):
                global SET
                SET += 1
                LIST.append(2)
                return SET, LOCAL, OUTSIDE, LIST
        """,
        main="""
            from exacto import a
            def run():
                a.OUTSIDE = 7
                return a.read(9)
        """,
    ),
    "a constant set by name": files(
        a="import sys\nBY_NAME = 4\nsetattr(sys.modules[__name__], 'BY_NAME', 5)",
        main="from exacto.a import BY_NAME\ndef run(): return BY_NAME",
    ),
    "a built-in that is replaced": files(
        main="def len(text): return 9\nSIZE = len('a')\ndef run(): return SIZE"
    ),
    "a constant whose making does something": files(
        main="made = []\nUNREAD = made.append(1)\ndef run(): return made"
    ),
}
MISTAKES = {
    "the wrong object": files(
        a="class Pen:\n def __init__(self): self.ink = 1",
        main="""
            from exacto.a import Pen
            class Cup:
                def __init__(self): self.tea = 2
            def run(): return Pen().tea
        """,
    ),
    "the wrong module": files(
        a="def here(): pass\nhere()", main="from exacto.a import gone\ndef run(): return gone()"
    ),
    "below what was rewritten": files(
        a="A, B = (\n1,\n0,\n)",
        main='''
            """Two
            lines."""
            from exacto.a import (
                A,
                B,
            )
            def run(unused: tuple[
                int
            ] = ()):
                return A // B
        ''',
    ),
}


@pytest.mark.parametrize("sources", TRAPS.values(), ids=TRAPS)
def test_what_cannot_be_followed_is_left_alone(sources, outcome):
    expected = outcome(sources)
    assert "Error" not in str(expected)
    assert outcome(slimmed(sources, CALLERS)) == expected


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("sources", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_raises_the_same_error_on_the_same_line(sources, line_end, outcome):
    sources = {path: text.replace(b"\n", line_end) for path, text in sources.items()}
    expected = outcome(sources)
    assert issubclass(expected[0][0], Exception)
    assert outcome(slimmed(sources, CALLERS)) == expected


def test_a_float_is_left_for_the_device_to_work_out():
    sources = files(main="TINY = 1 + 1e-9\nSAME = (1 + 1e-9) // 1\ndef run(): return TINY, SAME")
    assert slimmed(sources, CALLERS)["exacto/main.py"].count(b"1 + 1e-9") == 2


def test_a_library_loses_its_labels_typing_and_uncalled_functions(outcome):
    sources = files(
        adafruit_toy="""
            try:
                from typing import Optional
            except ImportError:
                pass
            __version__ = "1.2.3"
            SPARE = (0.5, 0.5)
            class Toy:
                def wind(self, turns: Optional[int]): return self.spring(turns)
                def spring(self, turns): return turns
                @property
                def paint(self): return self.tint()
                @paint.setter
                def paint(self, value): pass
                def tint(self): return SPARE
        """,
        main="from adafruit_toy import Toy\ndef run(): return Toy().wind(3)",
    )
    slim = slimmed(sources, CALLERS)
    assert outcome(slim) == outcome(sources)
    names = "typing __version__ SPARE paint tint Toy wind spring turns"
    assert names_left(sources, names) == names.split()
    assert names_left(slim, names) == ["Toy", "wind", "spring", "turns"]


def test_what_a_makers_device_file_can_import_keeps_its_names():
    slim = slimmed(FIRMWARE, {})
    drivers = [path for path in FIRMWARE if path.startswith("exacto/devices/")]
    assert len(drivers) > 3
    for path in drivers:
        assert _interface(slim[path]) == _interface(FIRMWARE[path]), path


def _interface(source):
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
    names = {
        getattr(node, "name", None) or getattr(node, "arg", None) or node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    }
    only_for_the_host = {"TYPE_CHECKING", "HARDWARE", "BOARD_IDS", "DRIVES", "WAY_IN"}
    return {name for name in names if not name.startswith("_")} - only_for_the_host


def test_every_name_of_the_public_interface_is_kept():
    page = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `exacto\.\w+` \|(.*)", page)
    promised = set(words_in(" ".join(re.findall(r"`(.*?)`", " ".join(rows)))))
    assert "first_to" in promised
    assert promised - {"None", "True", "False"} <= reach.PUBLIC, "Add them to PUBLIC in reach.py."


def test_an_edit_to_a_screen_changes_no_other_file():
    path = "exacto/screens/play/pause.py"
    added = b"\nAAA = 1\ndef aardvark(abacus): return abacus + AAA\naardvark(2)\n"
    before, after = slimmed(FIRMWARE, {}), slimmed(FIRMWARE | {path: FIRMWARE[path] + added}, {})
    assert [name for name in before if before[name] != after[name]] == ["exacto/pause.py"]


def test_a_caller_that_does_not_parse_is_refused_with_its_line():
    with pytest.raises(UserError, match=r"code\.py, line 2"):
        slimmed(files(main=""), {"code.py": b"\nif"})
