"""Small programs to rewrite, and running them."""

import importlib
import sys
import textwrap
import traceback

import pytest

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import bytecode, modules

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
