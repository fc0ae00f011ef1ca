"""What every command shares: repeated options, and output that cannot be shown."""

import io
import os
import re
import subprocess
import sys

import pytest
from flash.drives import make_drive
from places import SAMPLES
from slow import sampled

from exacto_tools.cli import _parser, main
from exacto_tools.disk.paths import BOARDS_DATA

BACKUP = SAMPLES / "scores-backup-1.json"
DECK = BOARDS_DATA / "160x128.deck"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def in_shell(redirection, *words, **options):
    script = f'exec "$0" -m exacto_tools "$@" {redirection}'
    command = ["sh", "-c", script, sys.executable, *map(str, words)]
    return subprocess.run(command, **{"stderr": subprocess.PIPE, "text": True, **options})


@pytest.fixture
def pipe_with_no_reader():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        yield pipe


@pytest.mark.parametrize(
    "line",
    [
        "flash --device pybadge --device pygamer",
        "doctor --timeout 10 --timeout 2",
        "bundle --device pybadge --out a.zip --out b.zip",
        "scores show --state a --state b",
        "scores show --port a --port b",
        "deck build --screen 240x240 --out a --seed 1 --seed 2",
        "play --keys ok --keys back",
        "emulate --uf2 a --uf2 b",
        "bench --only size --only wear",
    ],
)
def test_of_two_values_for_one_option_the_one_that_is_ignored_is_named(line, capsys):
    _parser().parse_args(line.split())
    assert f"{line.split()[-2]} is given twice" in capsys.readouterr().err


def test_the_same_value_twice_is_no_conflict(exacto, tmp_path):
    assert exacto("scores", "show", "--state", tmp_path, "--state", f"{tmp_path}/").err == ""


@pytest.mark.parametrize(
    ("words", "variable"), [((), "DRIVE="), (("--pin", "12"), "PIN=")], ids=["no drive", "bad PIN"]
)
def test_only_a_user_of_make_is_told_its_variables(exacto, monkeypatch, words, variable):
    assert "make" not in exacto("flash", *words).err
    monkeypatch.setenv("MAKELEVEL", "1")
    assert f"(make: {variable}" in exacto("flash", *words).err


def test_a_flash_outlives_its_reader_and_still_tells_the_pin(
    tmp_path, pipe_with_no_reader, capsys, monkeypatch
):
    drive = make_drive(tmp_path / "drive")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe_with_no_reader)
        assert main(["flash", "--drive", str(drive), "--kiosk"]) == 0
    pin = re.search(r"PIN is (\d{4})", capsys.readouterr().err)[1]
    assert pin in (drive / "settings.toml").read_text() and (drive / "boot.py").exists()


@pytest.mark.parametrize("closed", [["stdout"], ["stderr"], ["stdout", "stderr"]])
def test_a_flash_needs_no_output(tmp_path, monkeypatch, closed):
    drive = make_drive(tmp_path / "drive")
    with monkeypatch.context() as patch:
        for name in closed:
            patch.setattr(sys, name, None)
        assert main(["flash", "--drive", str(drive), "--port", str(tmp_path / "absent")]) == 0
    assert (drive / "boot.py").exists()


def test_a_name_that_the_console_cannot_show(tmp_path, monkeypatch):
    drive = make_drive(tmp_path / "ИГРА")
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", console)
        assert main(["flash", "--drive", str(drive)]) == 0
    assert b"is installed on" in console.buffer.getvalue()


@needs_linux
@pytest.mark.parametrize("redirection", sampled(["", ">&- 2>&-", ">/dev/full"]))
def test_a_restore_ends_well_whatever_became_of_its_output(
    tmp_path, pipe_with_no_reader, redirection
):
    words = ("scores", "restore", BACKUP, "--state", tmp_path)
    done = in_shell(redirection, *words, stdout=pipe_with_no_reader)
    assert (done.returncode, done.stderr) == (0, "")
    assert b"ANN" in (tmp_path / "nvm.bin").read_bytes()


@needs_linux
@pytest.mark.parametrize(
    ("redirection", "message"), [(">&-", "is closed"), (">/dev/full", "No space left")]
)
def test_a_result_that_is_lost_is_a_failure(tmp_path, redirection, message):
    done = in_shell(redirection, "scores", "backup", "--state", tmp_path)
    assert done.returncode == 1 and message in done.stderr


@needs_linux
def test_a_reader_that_has_seen_enough_gets_no_complaint(pipe_with_no_reader):
    done = in_shell("", "deck", "export", DECK, stdout=pipe_with_no_reader)
    assert (done.returncode, done.stderr) == (1, "")


@needs_linux
def test_dev_stdout_gets_the_file_and_nothing_else(exacto, tmp_path):
    exacto("scores", "restore", BACKUP, "--state", tmp_path)
    words = ("scores", "backup", "/dev/stdout", "--state", tmp_path)
    piped = in_shell("", *words, stdout=subprocess.PIPE)
    whole = exacto("scores", "backup", "--state", tmp_path).out
    assert piped.stdout == whole and "Backed up" in piped.stderr
    (tmp_path / "log").write_text("earlier\n")
    in_shell(">>log", *words, cwd=tmp_path)
    assert (tmp_path / "log").read_text() == "earlier\n" + whole


@needs_linux
def test_a_backup_can_be_piped_in(tmp_path):
    in_shell("", "scores", "restore", "/dev/stdin", "--state", tmp_path, input=BACKUP.read_text())
    assert b"ANN" in (tmp_path / "nvm.bin").read_bytes()
