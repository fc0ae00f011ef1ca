"""How the save file is shared with a computer. tests/emulator has how it is written."""

import io
from types import SimpleNamespace

import pytest
from fake_hardware import Hardware

from exacto.devices import SAVE_FILE_LABEL

MB = 1024 * 1024


class Rig(Hardware):
    """After shared-module/storage/__init__.c and extmod/vfs_fat_file.c."""

    def __init__(self, monkeypatch, drive_bytes=2 * MB, board_id="pybadge"):
        super().__init__(board_id)
        self.mount = SimpleNamespace(readonly=True)
        self.is_locked = False  # by a computer
        self.heap = self.flushes = 0
        self.modules["storage"] = SimpleNamespace(
            getmount=lambda _: self.mount, remount=self.remount
        )
        monkeypatch.setattr("gc.mem_alloc", lambda: self.heap, raising=False)
        self.modules["os"].statvfs = lambda _: (512, 512, drive_bytes // 512)
        real_open = open
        monkeypatch.setattr(
            "builtins.open",
            lambda path, *a, **k: (
                self.open(*a) if path == "/exacto_saves.bin" else real_open(path, *a, **k)
            ),
        )

    def remount(self, _path, readonly, disable_concurrent_write_protection=False):
        if self.is_locked:
            raise RuntimeError("Cannot remount path when visible via USB.")
        assert readonly, "a computer that came now would get a drive that it cannot write"
        self.mount.readonly = not disable_concurrent_write_protection

    def open(self, mode):
        if mode != "rb" and self.mount.readonly:
            raise OSError(30)
        self.heap += 64 + 48 * (mode == "rb")
        file = type("File", (io.BytesIO,), {"flush": lambda _: self.note_flush()})
        return file(SAVE_FILE_LABEL.ljust(8192))

    def note_flush(self):
        self.flushes += 1

    def save_file(self):
        return self.load("exacto.devices.save_file").RealSaveFile(for_writing=True)


def test_it_is_lent_to_a_computer_and_taken_back_though_the_drive_stays_locked(monkeypatch):
    rig = Rig(monkeypatch)
    file = rig.save_file()
    assert file.writable and rig.mount.readonly and not file.is_wanted()
    rig.runtime.usb_connected = rig.is_locked = True
    assert file.is_wanted()
    file.lend()
    assert (file.writable, rig.flushes) == (False, 1)
    rig.runtime.usb_connected = False
    assert file.take_back() and file.writable


@pytest.mark.parametrize("stays_locked", [False, True])
def test_after_a_reload_it_waits_for_the_computer_to_leave(monkeypatch, stays_locked):
    rig = Rig(monkeypatch)
    rig.runtime.usb_connected, rig.runtime.run_reason = True, "AUTO_RELOAD"
    file = rig.save_file()
    assert file.lent and file.is_sound and not file.writable
    rig.runtime.usb_connected, rig.is_locked = False, stays_locked
    assert file.take_back() == file.writable == (not stays_locked)


def test_a_kiosk_writes_it_whatever_is_attached(monkeypatch):
    rig = Rig(monkeypatch)
    rig.mount.readonly, rig.runtime.usb_connected = False, True
    file = rig.save_file()
    assert file.writable and not file.is_wanted()


@pytest.mark.parametrize("run_reason", ["STARTUP", "REPL_RELOAD"])
def test_a_device_with_no_usb_always_has_it(monkeypatch, run_reason):
    rig = Rig(monkeypatch, MB, "sunton_esp32_2432S028")
    rig.mount.readonly, rig.runtime.run_reason = False, run_reason
    file = rig.save_file()
    assert file.writable and not (file.lent or file.is_wanted() or rig.mount.readonly)


def test_a_drive_inside_a_samd51_is_not_written(monkeypatch):
    file = Rig(monkeypatch, drive_bytes=MB // 2 - 20_000).save_file()
    assert not file.writable and not file.is_sound
