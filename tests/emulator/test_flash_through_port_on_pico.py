"""A Pico whose boot.py turns its drive off, flashed through its port, on real CircuitPython."""

import json

import pytest
from emulator.test_serial_on_pico import PATIENCE, SAMPLE, text_on, wait_for_game
from flash.drives import put
from flash.isolation import computer, exacto  # noqa: F401
from playing import stored_on

from exacto.devices import SAVE_FILE
from exacto_tools.connection.console import Console
from exacto_tools.connection.serial_drive import SerialDrive
from exacto_tools.connection.target import reach
from exacto_tools.devices.catalogue import device
from exacto_tools.emulator.pico import Pico
from exacto_tools.payload import assembly

NAME = "pico-lcd13"
THEIRS = {
    "boot.py": b"import storage\nstorage.disable_usb_drive()\n",
    "code.py": b"import time\nwhile True:\n    print('their clock')\n    time.sleep(1)\n",
    "exacto/notes.txt": b"in the way",
}
UNTOUCHED = {"lib/theirs.py": b"# theirs", "photos/Jo's cat.bmp": bytes(range(256)) * 20}
WIFI = b'WIFI = "mine"\r\n'


@pytest.fixture
def run(exacto):  # noqa: F811
    def through_port(pico, *words):
        with pico.free_running():
            return exacto(*words, "--port", pico.port, "--timeout", PATIENCE)

    return through_port


def assert_game_runs(pico):
    """`wait_for_game` needs a code.py that the emulator has put on the drive itself."""
    pico.serial_output()
    pico.run(8000)
    title = pico.picture()
    pico.play("ok wait:1500")
    assert pico.picture() != title and stored_on(pico).counts["crashes"] == 0
    assert "Traceback" not in pico.serial_output()


def test_a_first_flash_then_the_game_doctor_and_scores(uf2, tmp_path, run):
    put(tmp_path / "drive", {**THEIRS, **UNTOUCHED, "settings.toml": WIFI})
    with Pico(uf2, tmp_path / "drive", NAME) as pico:
        assert pico.run_until_printed("their clock")
        assert "drive" not in pico.usb_interfaces
        with pico.free_running(), reach(pico.port, PATIENCE) as target:
            target.drive.write("Café 日記.txt", b"")
            assert target.drive.listing()["Café 日記.txt"] == 0

        result = run(pico, "flash", "--device", NAME, "--name", "Dice")
        assert (result.status, result.err) == (0, "")
        assert "is installed" in result.last_line and "self-test passed" in result.last_line
        pico.run(100)
        assert_game_runs(pico)
        assert pico.resets == 1

        game = assembly.build(device(NAME))
        del game[SAVE_FILE]
        expected = game | UNTOUCHED | {f"exacto_backup_1/{path}": THEIRS[path] for path in THEIRS}
        assert {path: pico.drive_file(path) for path in expected} == expected
        assert pico.drive_file("settings.toml") == WIFI + b'EXACTO_NAME = "Dice"\r\n'

        assert run(pico, "doctor").last_line == f"No problems found on {pico.port}."
        assert run(pico, "scores", "restore", SAMPLE).status == 0
        scores = json.loads(run(pico, "scores", "backup").out)["scores"]
        assert scores == json.loads(SAMPLE.read_bytes())["scores"]

        # The game's boot.py has brought the drive back, and now the computer may have it.
        assert "drive" in pico.usb_interfaces
        assert "Mount the drive" in run(pico, "flash").err


@pytest.fixture
def outdated(uf2, tmp_path):
    """The game is running, but two of its files and its boot.py are not those of this release."""
    drive = tmp_path / "drive"
    assembly.write_tree(drive, device(NAME))
    put(drive, {"boot.py": THEIRS["boot.py"], "safemode.py": b"", "exacto_licences.txt": b""})
    with Pico(uf2, drive, NAME) as pico:
        wait_for_game(pico)
        yield pico


def cut_off(monkeypatch, pico, run):
    """The cable goes after the first block of a file."""
    write = SerialDrive.write

    def write_until_cut(drive, path, content):
        if path == "exacto_licences.txt":
            drive.on_written = lambda _count: drive._console.close()
        write(drive, path, content)

    with monkeypatch.context() as patch:
        patch.setattr(SerialDrive, "write", write_until_cut)
        result = run(pico, "flash")
    assert result.status == 1 and "The flash stopped" in result.err


def test_after_a_cut_with_the_power_only_the_guard_runs(outdated, run, monkeypatch):
    cut_off(monkeypatch, outdated, run)
    outdated.power_cycle()
    assert outdated.run_until_printed("install incomplete")
    outdated.run(1000)
    assert outdated.run_until_quiet()
    assert text_on(outdated.picture())[-2:] == ["install incomplete,", "install it again"]
    assert "a flash was interrupted" in run(outdated, "doctor").out


def test_the_next_flash_carries_on_and_keeps_the_scores(outdated, run, monkeypatch, computer):  # noqa: F811
    assert run(outdated, "scores", "restore", SAMPLE).status == 0
    cut_off(monkeypatch, outdated, run)
    with monkeypatch.context() as patch:
        patch.setattr(Console, "reset", lambda _console: None)  # so that the drive stays off
        result = run(outdated, "flash")
        assert "exacto_backup" not in result.out and "self-test passed" in result.last_line
    assert "is already up to date" in run(outdated, "flash").last_line
    outdated.run(100)
    assert_game_runs(outdated)
    assert "ANN" in run(outdated, "scores", "show").out
    assert any(b"ANN" in backup.read_bytes() for backup in computer.backups.iterdir())
