"""The firmware as it is compiled for a device plays every screen as the checkout's does."""

import importlib
import sys
from unittest.mock import Mock

import pytest

from exacto_tools import payload
from exacto_tools.dev.bench import heap
from exacto_tools.dev.bench.twin import Twin
from exacto_tools.dev.tour import screen_names
from exacto_tools.devices import catalogue
from exacto_tools.payload import bytecode
from exacto_tools.simulator.machine import Drawing, Simulator

DEVICE = "pybadge"


def appearance(simulator):
    return simulator.picture().tobytes(), bytes(simulator.nvm.data)


class Recorder(Twin):
    """Notes the time and the keys of each pass of the loop, and how each screen looked."""

    def __init__(self, drive, nvm):
        super().__init__(Mock(nvm=nvm), DEVICE, drive)
        self.passes, self.keys, self.looks = [], [], {}
        set_key = self.device.set_key

        def note_key(key, down):
            self.keys.append((self.device.uptime, key, down))
            set_key(key, down)

        self.device.set_key = note_key

    def run(self, ms):
        for done in range(0, ms, self.step_ms):
            self.passes.append((self.device.uptime, self.keys))
            self.keys = []
            super().run(min(self.step_ms, ms - done))

    def _follow(self, button, before, lasts_ms):
        if before != self.screen_name:
            self.looks[len(self.passes)] = (self.screen_name, appearance(self))


@pytest.fixture
def slimmed_package(tmp_path, monkeypatch):
    """Call it to make `import exacto` give the very text that the flasher compiles."""

    def swap():
        monkeypatch.setattr(bytecode, "compiled", lambda source, _name: source)
        for path, text in payload.program(catalogue.device(DEVICE), payload.Form.BYTECODE).items():
            if path.endswith(".mpy"):
                (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / path).with_suffix(".py").write_bytes(text)
        originals.update(_unload())
        monkeypatch.syspath_prepend(tmp_path / "lib")

    originals = {}
    yield swap
    if originals:
        _unload()
        sys.modules.update(originals)


def _unload():
    names = [name for name in sys.modules if name.split(".")[0] == "exacto"]
    return {name: sys.modules.pop(name) for name in names}


def test_every_screen_looks_and_saves_the_same(tmp_path, slimmed_package, capsys):
    (tmp_path / "settings.toml").write_text(heap.SETTINGS, encoding="utf-8")
    nvm = heap._used_nvm(DEVICE)
    with Recorder(tmp_path, nvm) as recorder, Simulator(DEVICE, drawing=Drawing.ON_DEMAND) as slim:
        recorder.power_on()
        list(heap._visit_every_screen(recorder))
        assert recorder.visited >= screen_names()

        (slim.drive / "settings.toml").write_text(heap.SETTINGS, encoding="utf-8")
        slim.nvm.data[: len(nvm)] = nvm
        slim.device.restart()

        slimmed_package()
        start = importlib.import_module("exacto.start")
        assert start.__file__.startswith(str(tmp_path))
        # The class Firmware, whose name is now a number.
        (kind,) = [one for one in vars(start).values() if hasattr(one, "step")]
        firmware = kind(slim.device, str(slim.drive))
        for passes, (now, keys) in enumerate(recorder.passes, 1):
            for pressed_at, key, down in keys:
                slim.device.uptime = pressed_at
                slim.device.set_key(key, down)
            slim.device.uptime = now
            firmware.step()
            if passes in recorder.looks:
                screen, expected = recorder.looks[passes]
                same = appearance(slim) == expected
                assert same, f"{screen} differs. {capsys.readouterr().err}"
        assert len(recorder.looks) > len(recorder.visited) and capsys.readouterr().err == ""
