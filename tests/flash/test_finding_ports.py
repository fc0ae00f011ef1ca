"""Which ports are opened for a device with no drive, and which are left alone."""

import io
import sys
from contextlib import ExitStack

import pytest
from flash.drives import UID, files_in, installed_drive, make_drive, stamps
from flash.pty_device import PtyDevice
from serial.tools.list_ports_common import ListPortInfo

CH340, CP2104, CH9102 = (0x1A86, 0x7523), (0x10C4, 0xEA60), (0x1A86, 0x55D4)


@pytest.fixture
def plug(computer, tmp_path):
    with ExitStack() as plugged:

        def plug_in(adapter=None, uid=UID, folder=None, **more):
            folder = folder or installed_drive(tmp_path / f"inside{uid}")
            remote = plugged.enter_context(PtyDevice.without_drive(folder, uid=uid, **more))
            if adapter:
                port = ListPortInfo(remote.port, skip_link_detection=True)
                port.vid, port.pid = adapter
                computer.other_ports.append(port)
            else:
                computer.ports[remote.port] = uid
            return remote

        yield plug_in


@pytest.fixture
def answer(monkeypatch):
    def at_a_terminal(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        sys.stdin.isatty = lambda: True

    return at_a_terminal


@pytest.fixture
def never_opens(monkeypatch):
    monkeypatch.setattr("serial.Serial.open", lambda port: pytest.fail(f"opened {port.port}"))


@pytest.mark.parametrize(
    "line", ["flash", "flash --all", "doctor", "scores show", "scores collect"]
)
@pytest.mark.parametrize("typed", [None, "", "\n", "no\n"])
def test_an_adapter_is_not_opened_without_a_yes(exacto, plug, answer, never_opens, line, typed):
    printer = plug(CH340)
    if typed is not None:
        answer(typed)
    result = exacto(*line.split())
    assert result.status == 1 and f"give --port {printer.port}" in result.err


@pytest.mark.parametrize("adapter", [CH340, CH9102])
def test_a_yes_flashes_the_device_behind_it(exacto, plug, answer, adapter):
    remote = plug(adapter)
    answer(" Y \r\n")
    assert f"up to date on {remote.port}; self-test passed" in exacto("flash").last_line


def test_the_question_stays_out_of_a_backup(exacto, plug, answer):
    plug(CP2104)
    answer("y\n")
    result = exacto("scores", "backup")
    assert result.out.startswith("{") and "CP210x" in result.err


def test_nobody_is_asked_when_a_drive_is_mounted(exacto, computer, plug, answer, tmp_path):
    printer = plug(CH340)
    computer.mounts.append(installed_drive(tmp_path / "CIRCUITPY"))
    answer("y\n")
    result = exacto("flash")
    assert (result.status, result.err, printer.bytes_in) == (0, "", 0)


@pytest.mark.parametrize("adapter", [CH340, None])
def test_a_named_port_is_not_taken_for_a_drives(exacto, computer, plug, tmp_path, adapter):
    remote, other = plug(adapter, "AA11"), make_drive(tmp_path / "CIRCUITPY")
    computer.mounts.append(other)
    before = stamps(other)
    assert f"on {remote.port}" in exacto("flash", "--port", remote.port).last_line
    assert stamps(other) == before


def test_a_usb_console_with_no_drive_needs_no_question(exacto, plug):
    remote = plug()
    assert f"on {remote.port}" in exacto("flash").last_line
    plug(uid="BB22")
    assert "Name one with --port" in exacto("flash").err


def test_a_drive_that_is_only_unmounted_is_never_written_by_its_device(exacto, plug):
    remote = plug()
    remote.files.is_writable = False
    result = exacto("flash", "--pin", "1234")
    assert result.status == 1 and "Mount the drive" in result.err
    assert remote.events == ["stopped", "resumed"]
    assert exacto("doctor").status == 0


@pytest.mark.parametrize("line", ["flash", "doctor", "scores show"])
def test_a_locked_kiosk_is_refused_at_a_second_console(exacto, plug, line):
    kiosk = plug(CP2104)
    kiosk.usb_console, before = None, stamps(kiosk.drive)
    result = exacto(*line.split(), "--port", kiosk.port)
    assert result.status == 1 and "Open USB" in result.out + result.err
    assert (stamps(kiosk.drive), kiosk.events) == (before, ["stopped", "resumed"])


def test_what_is_not_circuitpython_gets_no_file(exacto, plug):
    remote = plug(CH340)
    remote.system.implementation.name, before = "micropython", stamps(remote.drive)
    assert "runs MicroPython" in exacto("flash", "--port", remote.port).err
    remote.deaf = True
    message = exacto("flash", "--port", remote.port, "--timeout", 0.3).err
    assert "did not answer" in message and "needs CircuitPython first" in message
    assert stamps(remote.drive) == before


def test_all_takes_drives_and_ports_and_skips_a_keyboard(exacto, computer, plug, answer, tmp_path):
    mounted = installed_drive(tmp_path / "CIRCUITPY")
    computer.mounts.append(mounted)
    keys = make_drive(tmp_path / "keys", files={"code.py": b"import kmk"})
    keyboard = plug(uid="CC33", folder=keys, board_id="raspberry_pi_pico")
    remote, before = plug(CH340, "AA11"), stamps(keys)
    (remote.drive / "settings.toml").write_text('EXACTO_PIN = "4821"\n')
    answer("y\n")
    result = exacto("flash", "--all", "--kiosk", "--device", "pico-lcd13")
    assert "on 2 of 3 devices" in result.err and "with --port and --device" in result.err
    assert (stamps(keys), keyboard.events[-1]) == (before, "resumed")
    assert all(b"4821" in files_in(one)["settings.toml"] for one in (mounted, remote.drive))
    assert b"EXACTO_KIOSK" in files_in(remote.drive)["settings.toml"]


def test_several_ports_may_be_named(exacto, plug):
    ports = [f"--port={plug(CH340, uid).port}" for uid in ("AA11", "BB22")]
    assert "on 2 of 2 devices" in exacto("flash", *ports, ports[0]).last_line
