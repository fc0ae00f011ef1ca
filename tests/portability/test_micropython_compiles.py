"""CircuitPython's compiler is MicroPython's, which knows less syntax than CPython's."""

from pathlib import Path

import micropython_runner
import pytest
import tool_cache
from micropython_runner import MicroPythonError, run

from exacto import VERSION
from exacto_tools.disk.paths import FIRMWARE, PACKAGE

COMPILE = Path(__file__).with_name("compile_files.py")


@pytest.fixture
def script(tmp_path):
    def write(source):
        (tmp_path / "script.py").write_text(source + "\n")
        return tmp_path / "script.py"

    return write


def test_every_firmware_file_compiles():
    for_mypy_alone = PACKAGE / "devices/contract.py"
    files = sorted(set(FIRMWARE.rglob("*.py")) - {for_mypy_alone})
    assert FIRMWARE / "code.py" in files
    assert run(COMPILE, *files).splitlines() == ["ok"] * len(files)


@pytest.mark.parametrize(
    "source", ["match 1:\n    case 1: pass", "a = [*(1, 2), 3]", "def f(a, /): pass", "a = {**{}}"]
)
def test_syntax_that_only_cpython_has_is_refused(script, source):
    compile(source, "valid on the host", "exec")
    assert "SyntaxError" in run(COMPILE, script(source))


def test_a_script_gets_the_firmware_and_its_arguments(script):
    source = "import sys, exacto\nprint(sys.implementation.name, exacto.VERSION, sys.argv[1:])"
    assert run(script(source), "a b", 7) == f"micropython {VERSION} ['a b', '7']\n"


@pytest.mark.parametrize("source", ["1 // 0", "import sys\nsys.exit(3)"])
def test_a_failing_script_fails_the_test(script, source):
    with pytest.raises(MicroPythonError):
        run(script(source))


def test_the_heap_can_be_limited(script):
    if not micropython_runner.limits_heap():
        pytest.skip("the WebAssembly build's heap grows on demand")
    greedy = script("print(len(bytearray(200000)))")
    assert run(greedy, heap=400_000) == "200000\n"
    with pytest.raises(MicroPythonError, match="MemoryError"):
        run(greedy, heap=100_000)


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_no_interpreter_is_a_skip_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setattr(tool_cache, "TOOLS", tmp_path)
    monkeypatch.setattr(micropython_runner, "_search", micropython_runner._search.__wrapped__)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="PATH") as raised:
        run(COMPILE)
    assert raised.type is outcome.Exception
