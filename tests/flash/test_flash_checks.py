"""Finding a device, and the refusals, none of which changes anything."""

import io
import sys
from types import SimpleNamespace

import pytest
from flash.drives import boot_out, files_in, make_drive, put, stamps

from exacto_tools.connection.drive import Space
from exacto_tools.connection.find import console_ports, devices, mount_points
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.payload import bytecode

PICO = "raspberry_pi_pico"


@pytest.mark.parametrize(
    ("boot_text", "options", "message"),
    [
        (None, (), "not a CircuitPython drive"),
        (b"\xff\x00 holiday photos", (), "is damaged: it names no version"),
        (boot_out("pybadge", "8.2.10"), (), "8.2.10, and Exacto needs 9 or newer"),
        (boot_out("raspberry_pi_pico_w", "9.2.4"), (), "9.2.4, and Exacto needs 9.2.5 or newer"),
        (b"Adafruit CircuitPython 6.3.0 on 2021-06-01; PyBadge", (), "needs 9 or newer"),
        (b"Adafruit CircuitPython 9.2.9 on 2025-09-07; PyBadge", (), "no Board ID"),
        (boot_out("feather_m4_express"), (), "feather_m4_express, which Exacto does not"),
        (boot_out("pybadge"), ("--device", "pygamer"), "Use --device pybadge"),
        (boot_out("pybadge"), ("--device", "gameboy"), "no device called 'gameboy'"),
        (boot_out(PICO), (), "pico-lcd13: Raspberry Pi Pico or Pico 2 with Waveshare"),
        (boot_out("pybadge"), ("--all",), "Leave out --drive"),
    ],
)
def test_refusals(exacto, tmp_path, boot_text, options, message):
    put(tmp_path, {"code.py": b"mine", **({"boot_out.txt": boot_text} if boot_text else {})})
    before = stamps(tmp_path)
    result = exacto("flash", "--drive", tmp_path, *options)
    assert (result.status, stamps(tmp_path)) == (1, before)
    assert message in result.err


def test_a_missing_folder_is_not_created(exacto, tmp_path):
    result = exacto("flash", "--drive", tmp_path / "CIRCUITPY")
    assert result.status == 1 and "does not exist" in result.err
    assert not (tmp_path / "CIRCUITPY").exists()


def test_a_read_only_drive_is_refused(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive")
    drive.chmod(0o555)
    before = stamps(drive)
    result = exacto("flash", "--drive", drive)
    assert (result.status, stamps(drive)) == (1, before)
    assert "read-only" in result.err


def test_a_full_drive_is_refused(exacto, tmp_path, monkeypatch):
    monkeypatch.setattr(MountedDrive, "space", lambda _self: Space(512, 20))
    drive = make_drive(tmp_path / "drive")
    before = stamps(drive)
    result = exacto("flash", "--drive", drive)
    assert (result.status, stamps(drive)) == (1, before)
    assert "10 KB are free" in result.err


@pytest.mark.parametrize(
    "text",
    [
        boot_out("pybadge", "9.0.0-beta.2"),
        boot_out("pybadge", "11.0.0-alpha.1-7-gabc-dirty").replace(b"\r\n", b"\n"),
        b"\xef\xbb\xbf" + boot_out("pybadge") + b"boot.py output:\r\n\xff\r\n",
        boot_out("pybadge").decode().encode("utf-16"),
    ],
)
def test_boot_out_in_its_many_forms(exacto, tmp_path, text):
    put(tmp_path, {"BOOT_OUT.TXT": text})
    assert "for pybadge" in exacto("flash", "--drive", tmp_path, "--dry-run").last_line


def test_a_dry_run_tells_all_and_changes_nothing(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", files={"code.py": b"mine"})
    before = stamps(drive)
    result = exacto("flash", "--drive", drive, "--dry-run", "--port", tmp_path / "no-port")
    assert (result.status, result.err, stamps(drive)) == (0, "", before)
    assert "would back up code.py" in result.out and "would write lib/exacto/deck.mpy" in result.out


def test_only_fat_mounts_are_looked_at(monkeypatch):
    kinds = {
        "/": "ext4",
        "/mnt/office": "nfs4",
        "/media/ann/CIRCUITPY1": "vfat",
        "/Volumes/CAFE": "msdos",
        "E:\\": "FAT",
        "C:\\": "NTFS",
    }
    mounts = [SimpleNamespace(mountpoint=place, fstype=kind) for place, kind in kinds.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert set(map(str, mount_points())) == {"/media/ann/CIRCUITPY1", "/Volumes/CAFE", "E:\\"}


def test_ports_are_listed_by_serial_number(monkeypatch):
    ports = [
        SimpleNamespace(device="COM4", serial_number="aa11"),
        SimpleNamespace(device="COM5", serial_number=None),
    ]
    monkeypatch.setattr("adafruit_board_toolkit.circuitpython_serial.repl_comports", lambda: ports)
    assert console_ports() == {"COM4": "AA11", "COM5": ""}


def test_each_drive_is_paired_with_its_own_port(computer, tmp_path):
    uids = {"A": "AA11", "B": "BB22", "C": "CC33", "CLONE": "DD44"}
    computer.mounts += [make_drive(tmp_path / name, uid=uid) for name, uid in uids.items()]
    computer.ports.update(first="BB22", second="AA11", third="DD44", fourth="DD44")
    paired = [one.port for one in devices([], [], every=True).targets]
    assert paired == ["second", "first", None, None]
    assert [one.drive.root.name for one in devices([], ["first"]).targets] == ["B"]
    [copy] = devices([tmp_path / "A"], []).targets
    assert copy.port is None, "a folder is not the device's drive"


def test_a_renamed_drive_is_found_among_others(exacto, computer, tmp_path):
    put(tmp_path / "STICK", {"notes.txt": b"mine"})
    computer.mounts += [tmp_path / "STICK", tmp_path / "GONE", make_drive(tmp_path / "TABLE 3")]
    assert "TABLE 3" in exacto("flash").last_line
    assert files_in(tmp_path / "STICK") == {"notes.txt": b"mine"}


def test_no_drive_mentions_kiosk_mode_and_an_unmounted_device(exacto, computer):
    result = exacto("flash")
    assert result.status == 1 and "Open USB" in result.err and "safe mode" in result.err
    assert "wait one second" in result.err and "CircuitPython 10.0 or newer" in result.err
    computer.ports["somewhere"] = "AA11"
    message = exacto("flash").err
    assert "no port somewhere" in message and "If the device has a drive, mount it" in message


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("RPI-RP2", "adafruit-circuitpython-pimoroni_picosystem-en_US-*.uf2"),
        ("RP2350", "circuitpython.org/board/raspberry_pi_pico2_w/"),
        ("SAMD51J19A-PyBadgeLC-M4", "circuitpython.org/board/pybadge/"),
        ("SAMD51J19A-PyGamer-M4", "circuitpython.org/board/pygamer/"),
        ("SAMD21E18A-BLMbadge-v0", "docs/own-device.md"),
    ],
)
def test_a_bootloader_is_told_which_file_it_needs(exacto, computer, tmp_path, name, advice):
    put(tmp_path, {"INFO_UF2.TXT": f"UF2 Bootloader v3.0\nBoard-ID: {name}\n".encode()})
    computer.mounts.append(tmp_path)
    assert advice in exacto("flash").err
    assert advice in exacto("flash", "--drive", tmp_path).err


@pytest.mark.parametrize(("version", "is_too_old"), [("0.18.2", True), ("0.35.0", False)])
def test_an_old_tinyuf2_must_be_updated_first(exacto, tmp_path, version, is_too_old):
    info = f"TinyUF2 Bootloader {version} - tinyusb\r\nBoard-ID: ESP32S2-FeatherRevTFT-revC\r\n"
    put(tmp_path, {"INFO_UF2.TXT": info.encode()})
    said = exacto("flash", "--drive", tmp_path).err
    assert ("Update the bootloader" in said, "copy your" in said) == (is_too_old, not is_too_old)


def test_windows_is_not_asked_about_its_network_drives(monkeypatch):
    stick = SimpleNamespace(mountpoint="E:\\", fstype="FAT")
    monkeypatch.setattr("exacto_tools.connection.volumes.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("psutil.disk_partitions", lambda all: pytest.fail() if all else [stick])
    assert list(map(str, mount_points())) == ["E:\\"]


def test_without_mpy_cross_a_flash_says_what_it_needs(exacto, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(bytecode, "compiled", bytecode.compiled.__wrapped__)  # with no cache
    drive = make_drive(tmp_path / "drive", "pimoroni_picosystem")
    assert "x64 Python" in exacto("flash", "--drive", drive).err
    assert not (drive / "code.txt").exists()
    assert exacto("flash", "--drive", drive, "--source").status == 0


def test_a_pico_is_asked_about_once(exacto, tmp_path, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    drive = make_drive(tmp_path / "drive", PICO)
    monkeypatch.setattr("sys.stdin", Terminal("7\n3\n"))
    assert exacto("flash", "--drive", drive).status == 1
    assert "for pico-lcd13" in exacto("flash", "--drive", drive).last_line
    again = exacto("flash", "--drive", drive)
    assert "Which" not in again.out and "for pico-lcd13" in again.last_line


def test_several_devices_are_listed_and_all_flashes_the_shelf(exacto, computer, tmp_path):
    computer.mounts += [
        make_drive(tmp_path / "old", version="8.2.0"),
        make_drive(tmp_path / "badge"),
        make_drive(tmp_path / "new", PICO),
        make_drive(
            tmp_path / "known", PICO, {"exacto_device.txt": b"\xef\xbb\xbfPico-Display2\r\n"}
        ),
    ]
    before = stamps(tmp_path)
    listed = exacto("flash")
    assert (listed.status, stamps(tmp_path)) == (1, before)
    assert all(str(drive) in listed.err for drive in computer.mounts)

    result = exacto("flash", "--all", "--device", "pico-lcd13")
    assert result.status == 1 and "is on 3 of 4 devices" in result.err
    assert [files_in(drive).get("exacto_device.txt") for drive in computer.mounts] == [
        None,
        b"pybadge\n",
        b"pico-lcd13\n",
        b"pico-display2\n",
    ]
    del computer.mounts[0]
    assert exacto("flash", "--all").last_line.endswith("is on 3 of 3 devices.")
