"""Imports that do not stay. The heap cannot hold the code of every screen at once."""

import sys


class Temporary:
    """What is first imported inside `with Temporary():` is forgotten at its end.

    An object keeps its own code alive, so that code is freed when the last such object goes.
    """

    def __enter__(self) -> None:
        self.before = set(sys.modules)

    def __exit__(self, *_error: object) -> None:
        for name in [name for name in sys.modules if name not in self.before]:
            # On a computer, a library also imports parts of Python, which must be left alone.
            if name.startswith("exacto.") or name.startswith("adafruit_display"):
                del sys.modules[name]
                package, _, module = name.rpartition(".")
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)
