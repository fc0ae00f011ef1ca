"""A device with no drive, through the real mpremote and a pseudo-terminal."""

import io
import json
import sys
import time
from binascii import crc32
from contextlib import ExitStack

import pytest
from descriptions import BUILT_IN
from flash.drives import HELLO, UID, boot_out, files_in, installed_drive, make_drive, put, stamps
from flash.pty_device import PtyDevice, Unplugged
from flash.test_flash_interrupted import GUARD, NEW, OLD, OWNERS, SETTINGS, plan_for, what_runs
from places import ROOT, SAMPLES
from slow import sampled, slow

from exacto.devices import SAVE_FILE
from exacto.storage.ring import BLOCK
from exacto.storage.top_ten import add_score
from exacto_tools import payload
from exacto_tools.connection.console import Console
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.connection.target import reach
from exacto_tools.devices.catalogue import device
from exacto_tools.devices.storage import LentFile, saves_in
from exacto_tools.flash import guard, progress, settings_check
from exacto_tools.flash.steps import Write
from exacto_tools.payload import assembly, save_file

DECKS = ROOT / "boards_data"
START = "lib/exacto/start.mpy"


@pytest.fixture
def plug():
    with ExitStack() as plugged:
        yield lambda folder, **more: plugged.enter_context(PtyDevice.without_drive(folder, **more))


@pytest.fixture
def board(plug, tmp_path):
    """With the game on it."""
    return plug(installed_drive(tmp_path / "inside"))


@pytest.fixture
def flash(exacto, board):
    return lambda *words: exacto("flash", "--port", board.port, *words)


def test_a_first_flash_leaves_what_it_would_on_a_mounted_drive(exacto, plug, tmp_path):
    theirs = {**OWNERS, "Jo's café/日記.txt": b"dear", "settings.toml": b'WIFI = "mine"\r\n'}
    mounted = make_drive(tmp_path / "mounted", files=theirs)
    board = plug(make_drive(tmp_path / "inside", files=theirs))
    options = ("--name", "Café Dice", "--language", "de")
    result = exacto("flash", "--port", board.port, *options)
    assert (result.status, result.err) == (0, "")
    assert f"is installed on {board.port}" in result.last_line
    assert "self-test passed" in result.last_line and "a few minutes" in result.out

    exacto("flash", "--drive", mounted, *options)
    assert board.events == ["stopped", "reset"]
    files = files_in(board.drive)
    assert files == files_in(mounted)
    assert {path: files[f"exacto_backup_1/{path}"] for path in OWNERS} == OWNERS
    assert board.bytes_in < sum(map(len, files.values()))


@slow("sends the whole source")
def test_source_replaces_bytecode(flash, exacto, board, tmp_path):
    assert flash("--source").status == 0
    mounted = installed_drive(tmp_path / "mounted")
    exacto("flash", "--drive", mounted, "--source")
    assert files_in(board.drive) == files_in(mounted)


def test_a_second_flash_sends_only_what_differs_and_fetches_no_code(flash, board):
    whole = files_in(board.drive)
    put(board.drive, {START: bytes(len(whole[START]))})
    result = flash()
    assert "1 file to copy" in result.out and "self-test passed" in result.last_line
    assert files_in(board.drive) == whole | {f"exacto_backup_1/{START}": bytes(len(whole[START]))}
    assert board.bytes_in + board.bytes_out < sum(map(len, whole.values())) / 4
    assert "is already up to date" in flash().last_line


def test_a_deck_with_the_same_size_and_crc_is_told_apart(flash, board):
    path = payload.deck_path(device("pybadge"))
    ours, other = (board.drive / path).read_bytes(), (DECKS / "240x240.deck").read_bytes()
    assert (len(ours), crc32(ours)) == (len(other), crc32(other))
    put(board.drive, {path: other})
    assert "1 file to copy" in flash().out
    assert (board.drive / path).read_bytes() == ours


def test_a_dry_run_changes_nothing_and_restarts_the_game(flash, board):
    (board.drive / START).unlink()
    before = stamps(board.drive), bytes(board.nvm)
    assert f"would write {START}" in flash("--dry-run", "--pin", "1234").out
    assert (stamps(board.drive), board.nvm) == before
    assert board.events == ["stopped", "resumed"]


def test_a_bad_copy_is_caught_and_the_guard_stays(flash, board):
    (board.drive / START).unlink()
    board.files.as_stored = lambda path, block: block[::-1] if path == f"/{START}" else block
    result = flash()
    assert result.status == 1 and f"{START} on {board.port} reads back differently" in result.err
    assert guard.is_guard(files_in(board.drive)["code.txt"])
    assert not (board.drive / "boot.py").exists()


def test_settings_that_arrive_garbled_are_not_written_back(flash, board):
    def garble(program):
        board.misread = {"settings.toml": b"WIFI = 7\n"} if "piece(" in program else {}

    put(board.drive, {"settings.toml": b"WIFI = 1\n"})
    board.before_program = garble
    result = flash("--pin", "1234")
    assert result.status == 1 and "cable is poor (settings.toml" in result.err
    assert files_in(board.drive)["settings.toml"] == b"WIFI = 1\n"


def test_too_little_room_is_found_before_any_change(exacto, plug, tmp_path):
    board = plug(make_drive(tmp_path / "inside", files={"code.py": HELLO}))
    board.files.clusters, before = 100, stamps(board.drive)
    result = exacto("flash", "--port", board.port)
    assert result.status == 1 and "not enough space" in result.err and "Thonny" in result.err
    assert (stamps(board.drive), board.events) == (before, ["stopped", "resumed"])


def fill(board):
    board.files.clusters = 0


def fall_silent(board):
    board.deaf = True


def unplug(_board):
    raise Unplugged


@pytest.mark.parametrize(
    ("mishap", "cause"),
    sampled([(fill, "is full"), (unplug, "did not answer"), (fall_silent, "did not answer")], 2),
)
def test_a_flash_that_is_stopped_says_why_and_carries_on(flash, exacto, board, plug, mishap, cause):
    whole = files_in(board.drive)
    (board.drive / START).unlink()
    board.before_program = lambda text: f"put, '/{START}'" in text and mishap(board)
    result = flash("--timeout", 2)
    assert result.status == 1 and "The flash stopped" in result.err and cause in result.err
    assert guard.is_guard(files_in(board.drive)["code.txt"])
    assert not (board.drive / "boot.py").exists()

    port = plug(board.drive).port
    assert "a flash was interrupted" in exacto("doctor", "--port", port).out
    assert exacto("flash", "--port", port).status == 0
    assert files_in(board.drive) == whole


@pytest.mark.parametrize("old", [OWNERS, OLD], ids=["first flash", "update"])
def test_the_power_may_go_before_any_change_that_the_device_makes(plug, tmp_path, old):
    board = plug(make_drive(tmp_path / "inside", files={**old, "settings.toml": SETTINGS[0]}))
    moments = []
    board.files.before_change = lambda: moments.append(files_in(board.drive))
    with reach(board.port, 10) as target:
        for step in plan_for(target.drive, NEW).steps:
            step.apply(target.drive)
    finished = files_in(board.drive)
    seen = [what_runs(files, old, NEW) for files in [*moments, finished]]
    assert seen == sorted(seen, key=["old", "message", "new"].index) and len(set(seen)) == 3
    assert any("settings.toml" not in files for files in moments)

    for number, files in enumerate(moments):
        drive = MountedDrive(make_drive(tmp_path / f"cut{number}", files=files))
        assert settings_check.read(Contents(drive)) in SETTINGS
        for step in plan_for(drive, NEW).steps:
            step.apply(drive)
        assert _unnumbered(files_in(drive.root)) == finished and GUARD not in finished.values()


def _unnumbered(files):
    return {path.replace("backup_2", "backup_1"): content for path, content in files.items()}


def test_settings_that_were_cut_off_in_mid_rename_come_back(flash, exacto, board):
    put(board.drive, {"exacto_settings.new": b'WIFI = "mine"\n'})
    assert "a flash was interrupted" in exacto("doctor", "--port", board.port).out
    assert flash().status == 0
    assert files_in(board.drive)["settings.toml"] == b'WIFI = "mine"\n'
    assert not (board.drive / "exacto_settings.new").exists()


class OwnFile(LentFile):
    """The save file as a device that no computer mounts has it."""

    writable, lent = True, False

    def __setitem__(self, where, values):
        self._content[where] = values


def test_a_score_that_only_a_short_save_file_has_is_backed_up_and_kept(flash, board, computer):
    chip, uid = device("pybadge").chip, bytes.fromhex(UID)
    content = bytearray(save_file.blank(chip)[: 7 * BLOCK])
    saves = saves_in(board.nvm, chip, uid, OwnFile(content))
    saves.commit()
    lagging = bytes(board.nvm)
    add_score(saves, "ANN", 300, 5)
    saves.commit()
    board.nvm[:] = lagging  # it catches up only once in eight hours
    put(board.drive, {SAVE_FILE: content})
    assert flash().status == 0
    assert files_in(board.drive)[SAVE_FILE] == save_file.blank(chip)
    assert saves_in(board.nvm, chip, uid).scores[0][:2] == ("ANN", 300)
    [backup] = computer.backups.iterdir()
    assert b"ANN" in backup.read_bytes()


def test_doctor_and_scores(exacto, board):
    def run(*words):
        return exacto(*words, "--port", board.port)

    # Opening the port restarted it, and our Ctrl-C met boot.py.
    stopped = b'Traceback:\r\n  File "boot.py", line 2\r\nKeyboardInterrupt: \r\n'
    put(board.drive, {"boot_out.txt": boot_out("pybadge") + stopped})
    assert run("doctor").last_line == f"No problems found on {board.port}."
    assert run("scores", "restore", SAMPLES / "scores-backup-1.json").status == 0
    assert json.loads(run("scores", "backup").out)["scores"][0]["initials"] == "ANN"

    deck = payload.deck_path(device("pybadge"))
    failed = boot_out("pybadge") + stopped.replace(b"KeyboardInterrupt", b"NameError")
    put(board.drive, {deck: files_in(board.drive)[deck][:900], START: b"x", "boot_out.txt": failed})
    found = run("doctor").out
    assert "deck file is cut short" in found and f"Changed since the install: {START}" in found
    assert "boot.py failed at the last start: NameError" in found


def test_a_long_folder_is_listed_whole_and_a_mounted_card_is_not(plug, tmp_path):
    many = {f"photos/{number}.bmp": bytes(number) for number in range(80)}
    board = plug(make_drive(tmp_path / "inside", files=many | {"sd/song.wav": b"la"}))
    board.files.mounts.append("/sd")
    with reach(board.port, 10) as target:
        listing = target.drive.listing()
    assert listing | {"sd/song.wav": 2} == MountedDrive(board.drive).listing() != listing


@pytest.mark.parametrize(
    ("board_id", "options"),
    [("sunton_esp32_2432S028", ()), ("m5stack_core2", ("--device", "own.toml"))],
    ids=["cyd", "described"],
)
def test_a_plain_esp32_is_known_and_cannot_be_a_kiosk(
    exacto, plug, tmp_path, monkeypatch, board_id, options
):
    monkeypatch.chdir(tmp_path)
    put(tmp_path, {"own.toml": BUILT_IN.read_bytes()})
    board = plug(make_drive(tmp_path / "inside", board_id), board_id=board_id)
    board.files.chip, before = "ESP32", stamps(board.drive)
    result = exacto("flash", "--port", board.port, "--kiosk", *options)
    assert result.status == 1 and "cannot close its serial port" in result.err
    assert stamps(board.drive) == before


def test_a_cyd_needs_no_name(exacto, plug, tmp_path):
    board_id = "sunton_esp32_2432S028"
    inside = make_drive(tmp_path / "inside", board_id, assembly.build(device("cyd")))
    port = plug(inside, board_id=board_id, nvm=bytearray(8192)).port
    result = exacto("flash", "--port", port, "--language", "de")
    assert "for cyd" in result.last_line and "self-test passed" in result.last_line
    assert exacto("doctor", "--port", port).status == 0
    assert "from 1 device" in exacto("scores", "collect", "--port", port).last_line


@slow("waits for the device to start")
def test_a_device_that_restarts_as_its_port_opens(exacto, tmp_path):
    board = PtyDevice.without_drive(installed_drive(tmp_path / "inside"))
    board.seconds_to_start = 0.6
    with board:
        assert "self-test passed" in exacto("flash", "--port", board.port).last_line


def test_the_status_bar_is_not_taken_for_an_answer(board):
    with Console(board.port, 10) as console:
        assert console.ask(r'print("\x1b]0;Wi-Fi: off | REPL\x1b\\7")') == 7


def test_a_terminal_sees_progress_within_a_long_file(board, monkeypatch):
    shown = io.StringIO()
    shown.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", shown)
    board.files.before_change = lambda: time.sleep(0.11)  # tqdm draws ten times a second
    with reach(board.port, 10) as target:
        progress.carry_out([Write("long.bin", bytes(3 * BLOCK))], target.drive)
    assert " 32%|" in shown.getvalue() and " 64%|" in shown.getvalue()


def test_an_old_circuitpython_is_refused(flash, board):
    board.files.version = "8.2.10"
    assert "runs CircuitPython 8.2.10" in flash().err
