"""Every `Go` in the firmware leads to a screen that takes its arguments, and in every mode."""

import ast
import inspect

import pytest
from playing import start

from exacto.screens.modes import MODES
from exacto_tools.dev.tour import screen_names
from exacto_tools.disk.paths import PACKAGE


@pytest.fixture(scope="module")
def screens():
    memory = start().app.parts.memory
    return {name: memory.screen_class(name, from_the_table=False) for name in screen_names()}


def destinations(source):
    """The line, the screen and the number of arguments, of each place that a `Go` can lead to."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Go":
            first, *arguments = node.args
            written = getattr(first, "value", None)
            for mode in MODES:
                name = mode.set_up if ast.unparse(first) == "mode.set_up" else written
                name = name if isinstance(name, str) else ast.unparse(first)
                for screen in {name, mode.screens.get(name, name)}:
                    yield node.lineno, screen, len(arguments)


def mistakes(source, screens):
    found = set()
    for line, name, count in destinations(source):
        try:
            inspect.signature(screens[name]).bind("parts", *range(count))
        except KeyError:
            found.add(f"line {line}: there is no screen {name}")
        except TypeError as error:
            found.add(f"line {line}: {name}: {error}")
    return sorted(found)


def test_no_destination_is_wrong(screens):
    found = {path: mistakes(path.read_bytes(), screens) for path in PACKAGE.rglob("*.py")}
    assert {path.name: faults for path, faults in found.items() if faults} == {}


def test_every_screen_is_led_to():
    sources = [path.read_bytes() for path in PACKAGE.rglob("*.py")]
    assert {name for source in sources for _, name, _ in destinations(source)} == screen_names()


def test_a_mode_stands_in_only_for_screens_that_exist():
    assert {name for mode in MODES for name in mode.screens} <= screen_names()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('Go("menus.tilte")', "there is no screen menus.tilte"),
        ('Go("menus." + key)', "there is no screen 'menus.' + key"),
        ('Go("play.initials")', "missing a required argument: 'rank'"),
        ('Go("play.pause", 1)', "too many positional arguments"),
    ],
)
def test_a_wrong_one_is_found(source, complaint, screens):
    [mistake] = mistakes(source, screens)
    assert complaint in mistake
