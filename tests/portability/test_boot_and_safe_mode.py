"""boot.py and safemode.py, on each chip's fake hardware."""

import io
from types import SimpleNamespace

import pytest
from circuitpython_stubs import NEWEST
from fake_hardware import Hardware, Reset
from fake_keypad import RELEASES_THAT_DIFFER

from exacto_tools.devices.catalogue import device
from exacto_tools.devices.storage import saves_in
from exacto_tools.disk.paths import FIRMWARE


class Rig(Hardware):
    def __init__(self, name, monkeypatch, settings="", release=NEWEST):
        super().__init__(device(name).board_ids[0], release)
        self.chip = device(name).chip
        self.closed = []
        self.modules["storage"] = SimpleNamespace(
            disable_usb_drive=lambda: self.closed.append("drive")
        )
        self.modules["usb_cdc"] = SimpleNamespace(disable=lambda: self.closed.append("console"))
        self.modules["supervisor"].SafeModeReason = SimpleNamespace(BROWNOUT="BROWNOUT")
        drive = {
            "/settings.toml": lambda: io.BytesIO(settings.encode()),
            "/exacto_device.txt": lambda: io.StringIO(name),
        }
        real_open = open
        monkeypatch.setattr(
            "builtins.open",
            lambda path, *a, **k: drive[path]() if path in drive else real_open(path, *a, **k),
        )

    def start(self, script):
        self.run((FIRMWARE / script).read_text())

    def saves(self):
        return saves_in(self.modules["microcontroller"].nvm, self.chip, self.cpu.uid)


@pytest.mark.parametrize(
    "name",
    [
        "pybadge",
        "picosystem",
        "pico-lcd13",
        "clue",
        "feather-reverse-tft",
        "pyportal",
        "t-display-s3",
    ],
)
@pytest.mark.parametrize(
    ("kiosk", "closed"), [("yes", ["drive", "console"]), ("no", []), ("?", [])]
)
def test_only_a_kiosk_closes_usb(name, kiosk, closed, monkeypatch, capsys):
    rig = Rig(name, monkeypatch, f"EXACTO_KIOSK = {kiosk}")
    rig.start("boot.py")
    assert (rig.closed, capsys.readouterr().out) == (closed, "")


@pytest.mark.parametrize("release", ["9.2.9", NEWEST])
@pytest.mark.parametrize("kiosk", [0, 1])
def test_a_device_with_no_usb_starts_and_closes_nothing(release, kiosk, monkeypatch, capsys):
    rig = Rig("cyd", monkeypatch, f"EXACTO_KIOSK = {kiosk}", release)
    rig.start("boot.py")
    assert (rig.closed, capsys.readouterr().out, rig.chip.safe_mode) == ([], "", False)


def test_a_chip_with_no_known_way_back_in_never_closes_usb(monkeypatch):
    rig = Rig("pybadge", monkeypatch, "EXACTO_KIOSK = 1")
    rig.modules["sys"].platform = "STM32F405"
    rig.start("boot.py")
    assert rig.closed == []


@pytest.mark.parametrize("release", RELEASES_THAT_DIFFER)
@pytest.mark.parametrize(
    ("held", "let_go_ms", "opens", "waited_ms"),
    [
        ("ABY", 9000, True, 8000),
        ("ABY", 7000, False, 7000),
        ("AB", 9000, False, 0),
        ("", 9000, False, 0),
    ],
)
def test_a_picosystem_has_a_way_in_without_a_reset_button(
    release, held, let_go_ms, opens, waited_ms, monkeypatch
):
    rig = Rig("picosystem", monkeypatch, "EXACTO_KIOSK = 1", release)
    for key in held:
        rig.press("SW_" + key)
    rig.on_sleep = lambda: rig.now_ms >= let_go_ms and rig.release("SW_B")
    rig.start("boot.py")
    assert (rig.closed == [], rig.now_ms) == (opens, waited_ms)


def test_brown_outs_are_counted_and_restart_ever_more_slowly(monkeypatch):
    rig, waits = Rig("pybadge", monkeypatch), []
    rig.runtime.safe_mode_reason = "BROWNOUT"
    for _ in range(5):
        rig.now_ms = 0
        with pytest.raises(Reset):
            rig.start("safemode.py")
        waits.append(rig.now_ms // 1000)
    assert (waits, rig.saves().counts["brownouts"]) == ([2, 2, 2, 62, 62], 3)


@pytest.mark.parametrize("name", ["pico-lcd13", "cyd"])
def test_a_lasting_hard_fault_stays_in_safe_mode(name, monkeypatch):
    rig = Rig(name, monkeypatch)
    rig.runtime.safe_mode_reason = "HARD_FAULT"
    for _ in range(3):
        with pytest.raises(Reset):
            rig.start("safemode.py")
    rig.start("safemode.py")
    assert rig.saves().counts["crashes"] == 3


def test_a_newer_releases_saves_keep_usb_open_and_end_no_fault_by_restarting(monkeypatch):
    rig = Rig("pico-lcd13", monkeypatch, "EXACTO_KIOSK = 1")
    rig.modules["microcontroller"].nvm[:6] = b"EXSV\x09\xf6"
    rig.start("boot.py")
    rig.runtime.safe_mode_reason = "HARD_FAULT"
    rig.start("safemode.py")
    assert rig.closed == []


@pytest.mark.parametrize(("kiosk", "usb_open"), [(0, 0), (1, 0), (1, 1)])
def test_a_kiosk_never_offers_bluetooth_even_while_its_usb_is_open(kiosk, usb_open, monkeypatch):
    rig = Rig("clue", monkeypatch, f"EXACTO_KIOSK = {kiosk}")
    saves = rig.saves()
    saves.usb_open = usb_open
    saves.commit()
    rig.start("boot.py")
    assert rig.runtime.will_start_bluetooth == (not kiosk)
    assert bool(rig.closed) == (kiosk and not usb_open)
