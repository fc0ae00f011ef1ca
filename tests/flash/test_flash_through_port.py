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
def remote(plug, tmp_path):
    """With the game on it."""
    return plug(installed_drive(tmp_path / "inside"))


@pytest.fixture
def flash(exacto, remote):
    return lambda *words: exacto("flash", "--port", remote.port, *words)


def test_a_first_flash_leaves_what_it_would_on_a_mounted_drive(exacto, plug, tmp_path):
    theirs = {**OWNERS, "Jo's café/日記.txt": b"dear", "settings.toml": b'WIFI = "mine"\r\n'}
    mounted = make_drive(tmp_path / "mounted", files=theirs)
    remote = plug(make_drive(tmp_path / "inside", files=theirs))
    options = ("--name", "Café Dice", "--language", "de")
    result = exacto("flash", "--port", remote.port, *options)
    assert (result.status, result.err) == (0, "")
    assert f"is installed on {remote.port}" in result.last_line
    assert "self-test passed" in result.last_line and "a few minutes" in result.out

    exacto("flash", "--drive", mounted, *options)
    assert remote.events == ["stopped", "reset"]
    files = files_in(remote.drive)
    assert files == files_in(mounted)
    assert {path: files[f"exacto_backup_1/{path}"] for path in OWNERS} == OWNERS
    assert remote.bytes_in < sum(map(len, files.values()))


@slow("sends the whole source")
def test_source_replaces_bytecode(flash, exacto, remote, tmp_path):
    assert flash("--source").status == 0
    mounted = installed_drive(tmp_path / "mounted")
    exacto("flash", "--drive", mounted, "--source")
    assert files_in(remote.drive) == files_in(mounted)


def test_a_second_flash_sends_only_what_differs_and_fetches_no_code(flash, remote):
    whole = files_in(remote.drive)
    put(remote.drive, {START: bytes(len(whole[START]))})
    result = flash()
    assert "1 file to copy" in result.out and "self-test passed" in result.last_line
    assert files_in(remote.drive) == whole | {f"exacto_backup_1/{START}": bytes(len(whole[START]))}
    assert remote.bytes_in + remote.bytes_out < sum(map(len, whole.values())) / 4
    assert "is already up to date" in flash().last_line


def test_a_deck_with_the_same_size_and_crc_is_told_apart(flash, remote):
    path = payload.deck_path(device("pybadge"))
    ours, other = (remote.drive / path).read_bytes(), (DECKS / "240x240.deck").read_bytes()
    assert (len(ours), crc32(ours)) == (len(other), crc32(other))
    put(remote.drive, {path: other})
    assert "1 file to copy" in flash().out
    assert (remote.drive / path).read_bytes() == ours


def test_a_dry_run_changes_nothing_and_restarts_the_game(flash, remote):
    (remote.drive / START).unlink()
    before = stamps(remote.drive), bytes(remote.nvm)
    assert f"would write {START}" in flash("--dry-run", "--pin", "1234").out
    assert (stamps(remote.drive), remote.nvm) == before
    assert remote.events == ["stopped", "resumed"]


def test_a_bad_copy_is_caught_and_the_guard_stays(flash, remote):
    (remote.drive / START).unlink()
    remote.files.as_stored = lambda path, block: block[::-1] if path == f"/{START}" else block
    result = flash()
    assert result.status == 1 and f"{START} on {remote.port} reads back differently" in result.err
    assert guard.is_guard(files_in(remote.drive)["code.txt"])
    assert not (remote.drive / "boot.py").exists()


def test_settings_that_arrive_garbled_are_not_written_back(flash, remote):
    def garble(program):
        remote.misread = {"settings.toml": b"WIFI = 7\n"} if "piece(" in program else {}

    put(remote.drive, {"settings.toml": b"WIFI = 1\n"})
    remote.before_program = garble
    result = flash("--pin", "1234")
    assert result.status == 1 and "cable is poor (settings.toml" in result.err
    assert files_in(remote.drive)["settings.toml"] == b"WIFI = 1\n"


def test_too_little_room_is_found_before_any_change(exacto, plug, tmp_path):
    remote = plug(make_drive(tmp_path / "inside", files={"code.py": HELLO}))
    remote.files.clusters, before = 100, stamps(remote.drive)
    result = exacto("flash", "--port", remote.port)
    assert result.status == 1 and "not enough space" in result.err and "Thonny" in result.err
    assert (stamps(remote.drive), remote.events) == (before, ["stopped", "resumed"])


def fill(remote):
    remote.files.clusters = 0


def fall_silent(remote):
    remote.deaf = True


def unplug(_board):
    raise Unplugged


@pytest.mark.parametrize(
    ("mishap", "cause"),
    sampled([(fill, "is full"), (unplug, "did not answer"), (fall_silent, "did not answer")], 2),
)
def test_a_flash_that_is_stopped_says_why_and_carries_on(
    flash, exacto, remote, plug, mishap, cause
):
    whole = files_in(remote.drive)
    (remote.drive / START).unlink()
    remote.before_program = lambda text: f"put, '/{START}'" in text and mishap(remote)
    result = flash("--timeout", 2)
    assert result.status == 1 and "The flash stopped" in result.err and cause in result.err
    assert guard.is_guard(files_in(remote.drive)["code.txt"])
    assert not (remote.drive / "boot.py").exists()

    port = plug(remote.drive).port
    assert "a flash was interrupted" in exacto("doctor", "--port", port).out
    assert exacto("flash", "--port", port).status == 0
    assert files_in(remote.drive) == whole


@pytest.mark.parametrize("old", [OWNERS, OLD], ids=["first flash", "update"])
def test_the_power_may_go_before_any_change_that_the_device_makes(plug, tmp_path, old):
    remote = plug(make_drive(tmp_path / "inside", files={**old, "settings.toml": SETTINGS[0]}))
    moments = []
    remote.files.before_change = lambda: moments.append(files_in(remote.drive))
    with reach(remote.port, 10) as target:
        for step in plan_for(target.drive, NEW).steps:
            step.apply(target.drive)
    finished = files_in(remote.drive)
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


def test_settings_that_were_cut_off_in_mid_rename_come_back(flash, exacto, remote):
    put(remote.drive, {"exacto_settings.new": b'WIFI = "mine"\n'})
    assert "a flash was interrupted" in exacto("doctor", "--port", remote.port).out
    assert flash().status == 0
    assert files_in(remote.drive)["settings.toml"] == b'WIFI = "mine"\n'
    assert not (remote.drive / "exacto_settings.new").exists()


class OwnFile(LentFile):
    """The save file as a device that no computer mounts has it."""

    writable, lent = True, False

    def __setitem__(self, where, values):
        self._content[where] = values


def test_a_score_that_only_a_short_save_file_has_is_backed_up_and_kept(flash, remote, computer):
    chip, uid = device("pybadge").chip, bytes.fromhex(UID)
    content = bytearray(save_file.blank(chip)[: 7 * BLOCK])
    saves = saves_in(remote.nvm, chip, uid, OwnFile(content))
    saves.commit()
    lagging = bytes(remote.nvm)
    add_score(saves, "ANN", 300, 5)
    saves.commit()
    remote.nvm[:] = lagging  # it catches up only once in eight hours
    put(remote.drive, {SAVE_FILE: content})
    assert flash().status == 0
    assert files_in(remote.drive)[SAVE_FILE] == save_file.blank(chip)
    assert saves_in(remote.nvm, chip, uid).scores[0][:2] == ("ANN", 300)
    [backup] = computer.backups.iterdir()
    assert b"ANN" in backup.read_bytes()


def test_doctor_and_scores(exacto, remote):
    def run(*words):
        return exacto(*words, "--port", remote.port)

    # Opening the port restarted it, and our Ctrl-C met boot.py.
    stopped = b'Traceback:\r\n  File "boot.py", line 2\r\nKeyboardInterrupt: \r\n'
    put(remote.drive, {"boot_out.txt": boot_out("pybadge") + stopped})
    assert run("doctor").last_line == f"No problems found on {remote.port}."
    assert run("scores", "restore", SAMPLES / "scores-backup-1.json").status == 0
    assert json.loads(run("scores", "backup").out)["scores"][0]["initials"] == "ANN"

    deck = payload.deck_path(device("pybadge"))
    failed = boot_out("pybadge") + stopped.replace(b"KeyboardInterrupt", b"NameError")
    put(
        remote.drive,
        {deck: files_in(remote.drive)[deck][:900], START: b"x", "boot_out.txt": failed},
    )
    found = run("doctor").out
    assert "deck file is cut short" in found and f"Changed since the install: {START}" in found
    assert "boot.py failed at the last start: NameError" in found


def test_a_long_folder_is_listed_whole_and_a_mounted_card_is_not(plug, tmp_path):
    many = {f"photos/{number}.bmp": bytes(number) for number in range(80)}
    remote = plug(make_drive(tmp_path / "inside", files=many | {"sd/song.wav": b"la"}))
    remote.files.mounts.append("/sd")
    with reach(remote.port, 10) as target:
        listing = target.drive.listing()
    assert listing | {"sd/song.wav": 2} == MountedDrive(remote.drive).listing() != listing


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
    remote = plug(make_drive(tmp_path / "inside", board_id), board_id=board_id)
    remote.files.chip, before = "ESP32", stamps(remote.drive)
    result = exacto("flash", "--port", remote.port, "--kiosk", *options)
    assert result.status == 1 and "cannot close its serial port" in result.err
    assert stamps(remote.drive) == before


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
    remote = PtyDevice.without_drive(installed_drive(tmp_path / "inside"))
    remote.seconds_to_start = 0.6
    with remote:
        assert "self-test passed" in exacto("flash", "--port", remote.port).last_line


def test_the_status_bar_is_not_taken_for_an_answer(remote):
    with Console(remote.port, 10) as console:
        assert console.ask(r'print("\x1b]0;Wi-Fi: off | REPL\x1b\\7")') == 7


def test_a_terminal_sees_progress_within_a_long_file(remote, monkeypatch):
    shown = io.StringIO()
    shown.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", shown)
    remote.files.before_change = lambda: time.sleep(0.11)  # tqdm draws ten times a second
    with reach(remote.port, 10) as target:
        progress.carry_out([Write("long.bin", bytes(3 * BLOCK))], target.drive)
    assert " 32%|" in shown.getvalue() and " 64%|" in shown.getvalue()


def test_an_old_circuitpython_is_refused(flash, remote):
    remote.files.version = "8.2.10"
    assert "runs CircuitPython 8.2.10" in flash().err
