"""Each reason why a drive cannot be used has its own cause and cure, from `flash` and `doctor`."""

import errno
import os
import shutil
from types import SimpleNamespace

import pytest
from flash.drives import UID, boot_out, files_in, installed_drive, make_drive, put, stamps
from flash.odd_files import each_odd_file, folder, huge, pipe, refuse
from flash.pty_device import PtyDevice
from serial.tools.list_ports_common import ListPortInfo

from exacto_tools import payload
from exacto_tools.connection import find, volumes
from exacto_tools.connection.drive import Space
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly

DECK = "boards_data/160x128.deck"
CURES = {
    errno.EIO: ("is damaged", "erase_filesystem"),
    errno.EACCES: ("is forbidden to you", "Mount it as yourself"),
    errno.EROFS: ("is read-only", "safe mode"),
    errno.ENOSPC: ("is full", "empty its trash"),
}


@pytest.fixture
def drive(tmp_path, computer):
    root = installed_drive(tmp_path / "CIRCUITPY")
    put(root, {"settings.toml": b""})
    computer.mounts.append(root)
    return root


@pytest.fixture
def refusal(exacto):
    def run(*words):
        result = exacto(*words)
        assert result.status == 1
        return result.out + result.err

    return run


def causes_in(message):
    return [code for code, words in CURES.items() if all(one in message for one in words)]


def usb_port(vendor, product):
    port = ListPortInfo("ttyACM7", skip_link_detection=True)
    port.vid, port.pid = vendor, product
    return port


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "boot_out.txt is missing"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_bytes(bytes(90)), "is damaged"),
        (lambda path: path.write_bytes(b"\xff" * 90), "is damaged"),
        (huge, "is damaged"),
        (folder, "is a folder"),
        (pipe, "is a pipe"),
    ],
)
def test_a_boot_out_that_says_nothing(refusal, drive, make, cause):
    (drive / "boot_out.txt").unlink()
    make(drive / "boot_out.txt")
    for message in (refusal("flash"), refusal("doctor"), refusal("flash", "--drive", drive)):
        assert cause in message and "reset the device" in message and "kiosk" not in message


@pytest.mark.parametrize("code", [errno.EIO, errno.EACCES])
@pytest.mark.parametrize(
    ("function", "name"),
    [
        ("os.listdir", "CIRCUITPY"),
        ("os.scandir", "exacto"),
        ("os.lstat", "start.mpy"),
        ("pathlib.Path.open", "CIRCUITPY/boot_out.txt"),
        ("pathlib.Path.open", "CIRCUITPY/settings.toml"),
        ("pathlib.Path.open", f"CIRCUITPY/{DECK}"),
    ],
)
def test_a_drive_that_cannot_be_read(refusal, drive, monkeypatch, code, function, name):
    before = stamps(drive)
    with monkeypatch.context() as patch:
        refuse(patch, function, code, name)
        assert causes_in(refusal("flash")) == causes_in(refusal("doctor")) == [code]
    assert stamps(drive) == before


@pytest.mark.parametrize("code", CURES)
def test_a_drive_that_fails_in_mid_flash(refusal, drive, monkeypatch, code):
    (drive / "code.py").unlink()
    refuse(monkeypatch, "os.fsync", code)
    message = refusal("flash")
    assert causes_in(message) == [code] and "carries on from here" in message


def test_a_drive_that_vanishes_in_mid_flash(refusal, drive, monkeypatch):
    (drive / "code.py").unlink()
    monkeypatch.setattr(os, "fsync", lambda _: shutil.rmtree(drive, ignore_errors=True))
    assert "is no longer there" in refusal("flash")


@pytest.mark.skipif(os.name == "nt", reason="needs statvfs")
@pytest.mark.parametrize(("flags", "code"), [(0, errno.EACCES), (1, errno.EROFS)])
def test_a_drive_that_cannot_be_written(refusal, drive, monkeypatch, flags, code):
    (drive / "code.py").unlink()
    monkeypatch.setattr(os, "access", lambda path, _mode: path != drive)
    monkeypatch.setattr(os, "statvfs", lambda _path: SimpleNamespace(f_flag=flags))
    assert causes_in(refusal("flash")) == causes_in(refusal("doctor")) == [code]


def test_doctor_sees_a_full_drive(refusal, drive, monkeypatch):
    monkeypatch.setattr(MountedDrive, "space", lambda _self: Space(512, 0))
    assert causes_in(refusal("doctor")) == [errno.ENOSPC]
    (drive / DECK).unlink()
    assert "not enough space" in refusal("doctor")


def test_the_folders_that_macos_keeps_to_itself_are_no_fault(exacto, drive, monkeypatch):
    (drive / ".Spotlight-V100").mkdir()
    refuse(monkeypatch, "os.scandir", errno.EPERM, ".Spotlight-V100")
    assert exacto("doctor").status == 0


def test_an_unusable_device_is_counted_and_an_unreadable_stick_is_not(
    exacto, computer, drive, tmp_path, monkeypatch
):
    put(tmp_path, {"TABLE 2/boot_out.txt": b"", "STICK/notes": b""})
    computer.mounts += [tmp_path / "TABLE 2", tmp_path / "STICK"]
    refuse(monkeypatch, "os.listdir", errno.EIO, "STICK")
    assert "on 1 of 2 devices" in exacto("flash", "--all").err
    assert "TABLE 2 is empty" in exacto("doctor").out
    del computer.mounts[:2]
    assert "STICK is damaged" in exacto("flash").err, "with no other, it may be the device"


@each_odd_file
@pytest.mark.parametrize("name", ["exacto_files.json", "exacto_device.txt", DECK])
def test_what_cannot_be_our_file_is_named_and_backed_up(exacto, drive, name, make, fault):
    (drive / name).unlink()
    make(drive / name)
    assert fault in exacto("doctor").out
    assert exacto("flash").status == exacto("doctor").status == 0
    assert (drive / "exacto_backup_1" / name).exists()


def test_a_huge_file_in_our_folder_is_not_deleted_with_it(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive")
    assembly.write_tree(drive, device("pybadge"), payload.Form.BYTECODE_AT_TOP)
    huge(drive / "exacto/film.mp4")
    exacto("flash", "--drive", drive, "--source")
    assert (drive / "exacto_backup_1/exacto/film.mp4").exists()


@pytest.mark.parametrize(
    ("name", "finding"),
    [
        ("exacto_files.json", "exacto_files.json is empty"),
        ("exacto_device.txt", "exacto_device.txt is empty"),
        (DECK, "deck file is empty"),
        ("code.py", "Empty, as after unplugging without ejecting: code.py"),
    ],
)
def test_doctor_tells_empty_from_missing(refusal, drive, name, finding):
    put(drive, {name: b""})
    assert finding in refusal("doctor")


def test_no_name_on_a_drive_depends_on_letter_case(exacto, drive):
    put(drive, {"settings.toml": b'EXACTO_PIN = "1234"\n'})
    for path in sorted(drive.rglob("*"), reverse=True):
        path.rename(path.with_name(path.name.title()))
    assert exacto("doctor").status == 0
    assert "already up to date" in exacto("flash").last_line
    assert "PIN is 1234" in exacto("flash", "--kiosk").out
    assert b"EXACTO_KIOSK" in files_in(drive)["Settings.Toml"]


def test_output_of_boot_py_that_was_cut_inside_a_letter(exacto, drive):
    put(drive, {"boot_out.txt": boot_out("pybadge") + "Ёж".encode()[:-1]})
    assert exacto("doctor").status == 0


@pytest.mark.parametrize("line", ["flash", "doctor", "scores show", "flash --drive /no/CIRCUITPY"])
@pytest.mark.parametrize(
    ("usb_id", "program"),
    [
        ((0x2E8A, 0x0005), "MicroPython"),
        ((0xF055, 0x9802), "MicroPython"),
        ((0x2E8A, 0x000A), "something other than CircuitPython"),
    ],
)
def test_a_device_with_no_circuitpython(refusal, computer, line, usb_id, program):
    computer.other_ports.append(usb_port(*usb_id))
    message = refusal(*line.split())
    assert f"ttyACM7 runs {program}. Install CircuitPython" in message
    assert "circuitpython.org/downloads" in message and "kiosk" not in message


def test_an_esp32_that_can_have_no_drive(refusal, computer):
    computer.other_ports.append(usb_port(0x303A, 0x1001))
    first_line = refusal("flash").splitlines()[0]
    assert "ttyACM7 is an ESP32's own serial port" in first_line
    assert "If it is your device, give --port" in first_line
    assert "kiosk" not in first_line and "cable" not in first_line


def test_a_modem_is_not_taken_for_a_device(refusal, computer):
    computer.other_ports.append(usb_port(0x1199, 0x9071))
    assert "cable that carries data" in refusal("flash")


def test_a_named_port_that_leads_to_micropython(refusal, tmp_path):
    with PtyDevice(tmp_path) as pico:
        pico.system.implementation.name = "micropython"
        assert "runs MicroPython. Install" in refusal("scores", "show", "--port", pico.port)


def test_chromeos_has_its_drives_below_one_mount(computer, tmp_path, monkeypatch):
    drive = make_drive(tmp_path / "removable/CIRCUITPY")
    copy = make_drive(tmp_path / "MyFiles/CIRCUITPY")
    mount = SimpleNamespace(mountpoint=str(tmp_path), fstype="9p")
    monkeypatch.setattr("psutil.disk_partitions", lambda all: [mount])
    monkeypatch.setattr(find, "mount_points", volumes.mount_points)
    computer.ports["ttyACM0"] = UID
    for named in ([], [drive]):
        [target] = find.devices(named, []).targets
        assert (target.drive.root, target.port) == (drive, "ttyACM0")
    assert find.devices([copy], []).targets[0].port is None


def test_a_flash_with_no_port_says_so(exacto, drive):
    assert "No serial port was found" in exacto("flash").out
