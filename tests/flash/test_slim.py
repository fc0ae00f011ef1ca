"""What is taken out before compiling, and that the program still means the same."""

import ast
import importlib
import sys
import textwrap
import traceback

import pytest
from flash.drives import devices_with_first
from slow import sampled

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly, bytecode, modules
from exacto_tools.payload.slim import slimmed
from exacto_tools.payload.slim.hints import with_tabs
from exacto_tools.terminal.errors import UserError

CALLERS = {"code.py": b"from exacto.main import run"}
FIRMWARE = modules.needed_by(device("pico-lcd13"))


def files(**modules):
    """`devices__x` is exacto/devices/x.py, and `adafruit_x` is a library."""
    return {
        f"{'' if name.startswith('adafruit') else 'exacto/'}{name.replace('__', '/')}.py": (
            textwrap.dedent(text).encode()
        )
        for name, text in modules.items()
    }


@pytest.fixture
def outcome(tmp_path_factory):
    """What run() returns, or the error and its file and line; and the modules that loaded."""

    def run(sources):
        folder = tmp_path_factory.mktemp("lib")
        for path, text in ({"exacto/__init__.py": b""} | sources).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text)
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            for name in [name for name in sys.modules if name.split(".")[0] == "exacto"]:
                patch.delitem(sys.modules, name)
            before = set(sys.modules)
            try:
                result = importlib.import_module("exacto.main").run()
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                result = (type(error), frame.filename.removeprefix(str(folder)), frame.lineno)
            loaded = [name for name in sys.modules if name not in before]
            ours = [name for name in loaded if name.startswith(("exacto", "adafruit"))]
            for name in ours:
                del sys.modules[name]
        return result, ours

    return run


def names_left(sources, names):
    code = b"".join(bytecode.compiled(text, path) for path, text in sources.items())
    return [name for name in names.split() if name.encode() + b"\0" in code]


def test_constants_and_hints_go_and_every_other_name_stays(outcome):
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
    go, stay = "GOLD LEFT STAR TYPE_CHECKING", "doubled amount Carton Crate kept inner shown run"
    assert names_left(sources, go) == go.split()
    assert names_left(slim, f"{go} {stay}") == stay.split()


TRAPS = {
    "a method of one of Python's own objects": files(
        a="class Scene:\n def __init__(self): self.group = 1",
        main="""
            import re
            from exacto.a import Scene
            def run(): return Scene().group, re.match("a", "ab").group(0)
        """,
    ),
    "an f-string": files(main="N = 3\ndef say(word): return f'{word}{N}'\nrun = lambda: say(1)"),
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
    "arguments by keyword": files(
        a="def box(wide, high, deep): return wide, high, deep",
        main="from exacto.a import box\ndef run(): return box(1, deep=3, **{'high': 2})",
    ),
    "a private member that a subclass shares": files(
        a="class Base:\n def __init__(self): self._depth = 1",
        main="""
            from exacto.a import Base as Parent
            class Child(Parent):
                def depth(self): return self._depth
            def run(): return Child().depth()
        """,
    ),
    "a private member that is reached from outside": files(
        a="class Safe:\n def __init__(self): self._gold = 1",
        main="from exacto.a import Safe\ndef run(): return Safe()._gold",
    ),
    "a variable that is named like a module, a member or a number": files(
        a="class Base:\n def __init__(self): self.size = 1",
        main="""
            import struct
            from exacto.a import Base
            class Child(Base):
                def plus(self, size, _0, a): return self.size + size + _0 + a
            def run(): return Child().plus(2, 3, struct.calcsize("B"))
        """,
    ),
}
MISTAKES = {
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


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("sources", TRAPS.values(), ids=TRAPS)
def test_what_cannot_be_followed_is_left_alone(sources, numbered, outcome):
    expected = outcome(sources)
    assert "Error" not in str(expected)
    assert outcome(slimmed(sources, CALLERS, numbered)) == expected


def test_numbers_replace_variables_classes_and_private_members_but_no_attribute(outcome):
    sources = files(
        box="""
            def doubled(amount): return 2 * amount
            class Carton:
                def __init__(self, weight): self._kept = doubled(weight)
                def shown(self): return self._kept
        """,
        main="from exacto.box import Carton, doubled\nrun = lambda: doubled(Carton(3).shown())",
    )
    slim = slimmed(sources, CALLERS, numbered=True)
    assert outcome(slim) == outcome(sources) and outcome(slim)[0] == 12
    names = "doubled amount weight _kept Carton shown run"
    assert names_left(slim, names) == ["shown", "run"]


def test_numbers_replace_what_a_subclass_adds_but_nothing_that_it_shares_with_a_base(outcome):
    sources = files(
        base="""
            class Animal:
                legs = 4
                def noise(self): return self.voice() * self.legs
                def voice(self): return 1
        """,
        main="""
            from exacto.base import Animal
            class Duck(Animal):
                def __init__(self): self.legs, self.quacks = 2, 5
                def voice(self): return self.waddle()
                def waddle(self): return self.quacks
            class Oops(OSError):
                def __init__(self): self.errno = 7
            def run(): return Duck().noise(), OSError.__getattribute__(Oops(), "err" + "no")
        """,
    )
    slim = slimmed(sources, CALLERS, numbered=True)
    assert outcome(slim) == outcome(sources) and outcome(slim)[0] == (10, 7)
    assert names_left(slim, "legs voice noise quacks waddle") == ["legs", "voice", "noise"]


def test_private_members_of_a_base_and_its_subclass_never_get_the_same_number(outcome):
    sources = files(
        base="""
            class Animal:
                def __init__(self): self._legs, self._shared = 4, 1
                def legs(self): return self._legs * self._shared
        """,
        middle="""
            from exacto.base import Animal
            class Bird(Animal):
                def hatch(self): self._wings, self._shared = 2, 10
                def wings(self): return self._wings
        """,
        main="""
            from exacto.middle import Bird
            class Duck(Bird):
                def swim(self): self._wet = 7
            def run():
                duck = Duck()
                duck.hatch(), duck.swim()
                return duck.legs(), duck.wings()
        """,
    )
    slim = slimmed(sources, CALLERS, numbered=True)
    assert outcome(slim) == outcome(sources) and outcome(slim)[0] == (40, 2)
    assert names_left(slim, "_legs _wings _wet _shared") == ["_shared"]


def test_a_short_message_means_the_same_as_bytes(outcome):
    sources = files(
        main="""
            def tr(english):
                return english + "!"

            def run():
                return tr("Café"), tr("Longer than a name")
        """
    )
    slim = slimmed(sources, CALLERS)
    assert outcome(slim) == outcome(sources)
    assert outcome(slim)[0] == ("Café!", "Longer than a name!")
    assert slim["exacto/main.py"].count(b".decode()") == 1


def test_tabs_shorten_the_source_and_change_no_string():
    source = b'def run():\n    if 1:\n        return """a\n    b"""\n'
    assert with_tabs(source) == b'def run():\n\tif 1:\n\t\treturn """a\n    b"""\n'


@pytest.mark.parametrize(
    "info", sampled(devices_with_first("pybadge", "clue"), 2), ids=lambda info: info.name
)
def test_only_the_clue_and_the_touch_pico_get_numbers(info):
    code = assembly.build(info)["lib/exacto/widgets/verdict.mpy"]
    assert (b"\x04_0\0" in code) == (info.name in ("clue", "pico-touch28"))


def test_the_list_of_names_has_those_of_every_module():
    sources = files(
        names="",
        a="def doubled(amount):\n local = 2 * amount.real\n return local, 'word'",
        main="from exacto.a import doubled\ndef run(): return doubled(1)",
    )
    listed = {"exacto/names.py": slimmed(sources, CALLERS)["exacto/names.py"]}
    names = "doubled amount real word run"
    assert names_left(listed, f"{names} local") == names.split()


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
    names = {
        getattr(node, "name", None) or getattr(node, "arg", None) or node.id
        for node in _nodes_that_run(source)
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    }
    only_for_the_host = {"TYPE_CHECKING", "HARDWARE", "BOARD_IDS", "DRIVES", "WAY_IN", "GLASS_MM"}
    return {name for name in names if not name.startswith("_")} - only_for_the_host


def test_each_module_of_the_firmware_keeps_every_function_and_class_on_its_line():
    slim = slimmed(FIRMWARE, {})
    assert slim.keys() == FIRMWARE.keys()
    for path in (path for path in FIRMWARE if path.startswith("exacto/")):
        assert _definitions(slim[path]) == _definitions(FIRMWARE[path]), path


def _definitions(source):
    kinds = ast.FunctionDef | ast.ClassDef
    return [(node.name, node.lineno) for node in _nodes_that_run(source) if isinstance(node, kinds)]


def _nodes_that_run(source):
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
    return ast.walk(tree)


def test_a_caller_that_does_not_parse_is_refused_with_its_line():
    with pytest.raises(UserError, match=r"code\.py, line 2"):
        slimmed(files(main=""), {"code.py": b"\nif"})
