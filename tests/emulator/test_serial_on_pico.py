"""The flasher's serial side, the guard and the scores, on real CircuitPython."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest
from flash.drives import boot_out, put
from flash.isolation import computer, exacto  # noqa: F401
from PIL.BdfFontFile import BdfFontFile
from places import SAMPLES
from playing import stored_on

from exacto import VERSION
from exacto.storage.top_ten import add_score
from exacto_tools.backups import backup
from exacto_tools.connection import queries
from exacto_tools.connection.console import Console
from exacto_tools.devices.catalogue import device
from exacto_tools.devices.storage import saves_in
from exacto_tools.emulator.pico import UID, Pico
from exacto_tools.flash import guard
from exacto_tools.payload import assembly
from exacto_tools.scores import archive_file

SAMPLE = SAMPLES / "scores-backup-1.json"
PATIENCE = 120  # seconds a step: the emulator is many times slower than the chip


@pytest.fixture
def drive(tmp_path):
    assembly.write_tree(tmp_path / "drive", device("pico-lcd13"))
    return tmp_path / "drive"


@pytest.fixture
def pico(uf2, drive):
    """With the game running. `drive` stands for the same files as the computer sees them."""
    with Pico(uf2, drive) as pico:
        wait_for_game(pico)
        put(drive, {"boot_out.txt": pico.drive_file("boot_out.txt")})
        yield pico


@pytest.fixture
def through_port(exacto, pico):  # noqa: F811
    def run(*words):
        with pico.free_running():
            return exacto(*words, "--port", pico.port, "--timeout", PATIENCE)

    return run


def wait_for_game(pico):
    """Until the main loop runs. The page that reports a crash does not count."""
    assert pico.run_until_drawn() and pico.run_until_asleep(20_000), pico.serial_output()
    assert stored_on(pico).counts["crashes"] == 0, pico.serial_output()


def test_twenty_connections_out_of_twenty_while_the_game_runs(pico):
    for attempt in range(20):
        pico.run(100 + 37 * attempt)
        if attempt % 2:  # half of them meet the main loop, and half the start-up
            wait_for_game(pico)
        with pico.free_running(), Console(pico.port, PATIENCE) as console:
            assert queries.identify(console).board_id == "raspberry_pi_pico"
        assert pico.run_until_printed("soft reboot")
        # As printed: CircuitPython stores a traceback only if it has the memory.
        until_it_stopped, _ = pico.serial_output().split("Code done running")
        assert "\nKeyboardInterrupt:" in until_it_stopped


def test_a_flash_tests_itself_and_restarts_the_game(pico, drive, through_port):
    (drive / "lib/exacto/start.mpy").unlink()
    resets = pico.resets
    result = through_port("flash", "--drive", drive)
    assert (result.status, result.err) == (0, "")
    assert "is installed" in result.last_line and "self-test passed" in result.last_line
    pico.run(100)
    assert pico.resets == resets + 1
    wait_for_game(pico)


def test_the_self_test_notices_a_file_that_never_reached_the_device(uf2, drive, exacto):  # noqa: F811
    put(drive, {"exacto_licences.txt": b"cut sh"})
    with Pico(uf2, drive) as pico:
        assert pico.run_until_drawn()
        put(drive, {"boot_out.txt": pico.drive_file("boot_out.txt")})
        with pico.free_running():
            result = exacto("flash", "--drive", drive, "--port", pico.port, "--timeout", PATIENCE)
    assert result.status == 1 and "does not read exacto_licences.txt as written" in result.err


def test_the_watchdog_of_a_kiosk_does_not_cut_a_flash_short(uf2, drive):
    put(drive, {"settings.toml": b'EXACTO_KIOSK = 1\nEXACTO_PIN = "1234"\n'})
    nvm = bytearray(b"\xff" * 4096)
    saves = saves_in(nvm, device("pico-lcd13").chip, UID)
    saves.usb_open = 1
    saves.commit()
    with Pico(uf2, drive, nvm=bytes(nvm)) as pico:
        wait_for_game(pico)
        pico.run(1000)
        with pico.free_running():
            console = Console(pico.port, PATIENCE)
        pico.run(10_000)
        assert pico.resets == 0
        with pico.free_running():
            console.reset()
        pico.run(100)
        wait_for_game(pico)
        assert (pico.resets, stored_on(pico).counts["hangs"]) == (1, 0)
        assert not pico.usb_interfaces & {"drive", "console"}


def test_doctor_sees_safe_mode(pico, drive, through_port):
    assert through_port("doctor", "--drive", drive).status == 0
    (drive / "safemode.py").unlink()  # or it would leave safe mode at once
    pico.power_cycle(drive)
    assert pico.run_until_drawn()
    with pico.free_running():
        console = Console(pico.port, PATIENCE)
        console.ask("import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)")
        console.reset()
    assert pico.run_until_printed("Press any key")
    assert "safe mode (PROGRAMMATIC)" in through_port("doctor", "--drive", drive).out


def test_scores_restore_survive_a_power_cut_and_back_up(pico, through_port):
    assert through_port("scores", "restore", SAMPLE).status == 0
    assert stored_on(pico).scores[0][:3] == ("ANN", 1240, 17)
    pico.power_cycle()
    wait_for_game(pico)
    found = json.loads(through_port("scores", "backup").out)
    sample = json.loads(SAMPLE.read_bytes())
    assert (found["scores"], found["counts"]) == (sample["scores"], sample["counts"])


def test_a_kiosk_is_set_up_collected_and_reset(uf2, drive, exacto, computer):  # noqa: F811
    put(drive, {"boot_out.txt": boot_out("raspberry_pi_pico")})
    name = 'Jo\'s "Café" #1'
    set_up = ("--kiosk", "--name", name, "--language", "de", "--pin", "0420")
    assert exacto("flash", "--drive", drive, *set_up).status == 0
    nvm = bytearray(b"\xff" * 4096)
    saves = saves_in(nvm, device("pico-lcd13").chip, UID)
    played = backup.read(SAMPLE)
    for score in played.scores:
        add_score(saves, *score[:3])
    saves.counts, saves.usb_open = played.counts, 1
    saves.commit()
    with Pico(uf2, drive, nvm=bytes(nvm)) as pico:
        wait_for_game(pico)
        collect = ("scores", "collect", "--port", pico.port, "--timeout", PATIENCE)
        for options, new in (((), 3), (("--reset",), 0)):
            with pico.free_running():
                result = exacto(*collect, *options)
            assert (result.status, result.err) == (0, "")
            assert f"Collected {new} new scores" in result.out
            assert pico.run_until_printed("soft reboot")
            pico.serial_output()
            wait_for_game(pico)
        pico.power_cycle()
        wait_for_game(pico)
        assert (stored_on(pico).scores, stored_on(pico).counts) == ([], saves.counts)
        assert not pico.usb_interfaces & {"drive", "console"}
    kept = archive_file.read(computer.archive)
    [found], [visit] = kept.devices.values(), kept.collections[0].visits
    assert (found.model, found.name, found.language) == ("pico-lcd13", name, "de")
    assert (visit.version, visit.counts["matches"], visit.scores[0].points) == (VERSION, 412, 1240)


@pytest.mark.parametrize("name", ["pico-lcd13", "pico-display2"])
def test_the_guard_shows_its_message_with_no_other_file(uf2, tmp_path, name):
    put(tmp_path / "drive", {"code.txt": guard.source(device(name)), "code.py": b"half a pro"})
    with Pico(uf2, tmp_path / "drive", name, usb=False) as pico:
        pico.run(4000)
        assert pico.run_until_quiet()
        assert text_on(pico.picture())[-3:] == [
            "Exacto:",
            "install incomplete,",
            "install it again",
        ]


def text_on(picture):
    """The console's lines, read with Blinka's copy of CircuitPython's 6x12 font."""
    with (Path(find_spec("displayio").origin).parent / "resources/ter-u12n.bdf").open("rb") as file:
        glyphs = BdfFontFile(file).glyph
    letters = {glyphs[code][3].tobytes(): chr(code) for code in range(32, 127)}
    ink = picture.convert("L").point(lambda level: 255 * (level > 127), "1")
    width, height = ink.size
    lines = (
        "".join(
            letters.get(ink.crop((x, y, x + 6, y + 12)).tobytes(), "?")
            for x in range(width % 6, width, 6)
        ).strip()
        for y in range(height % 12, height, 12)
    )
    return [line for line in lines if line]


def test_the_guard_starts_the_game_once_the_tree_is_whole(drive, pico):
    put(drive, {"code.txt": guard.source(device("pico-lcd13"))})
    pico.power_cycle(drive)
    wait_for_game(pico)
    with pico.free_running(), Console(pico.port, PATIENCE) as console:
        queries.identify(console)
    stopped_in = pico.serial_output()  # CircuitPython stores a traceback only if it has the memory
    assert '"code.txt"' in stopped_in and "exacto.start" in stopped_in
