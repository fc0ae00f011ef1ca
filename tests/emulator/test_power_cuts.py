"""Real CircuitPython, with the power cut in the middle of an erase or a page."""

import os
from binascii import crc32

import pytest
from flash.drives import files_in
from flash.fat_image import FatImage
from playing import stored_on, table

from exacto.devices import SAVE_FILE
from exacto.storage.top_ten import add_score
from exacto_tools.connection import queries
from exacto_tools.connection.console import Console
from exacto_tools.devices.catalogue import device
from exacto_tools.devices.storage import saves_in
from exacto_tools.emulator import drive as fat
from exacto_tools.emulator.described import wiring_of
from exacto_tools.emulator.pico import UID, Pico
from exacto_tools.payload import assembly

DEVICE = "pico-lcd13"
OWNERS = {"notes.txt": b"mine " * 900, "exacto_z.txt": b"the next file " * 400}
# It saves as the game does, but without end. Each save adds a run, and fills nvm's log faster.
SAVER = """
import board, digitalio
from exacto.devices.real import RealStorage
from exacto.devices.save_file import RealSaveFile
from exacto.storage.opening import open_saves
from exacto.storage.top_ten import add_score
mark = digitalio.DigitalInOut(board.GP{pin})
mark.switch_to_output()
device = RealStorage("{chip}")
device.file = RealSaveFile(for_writing=True)
saves = open_saves(device)
while device.file.writable:
    saves.count("runs")
    runs = saves.counts["runs"]
    add_score(saves, "ABC", runs, 1)
    saves.games = [b"\\x01" + bytes([runs % 256]) * 600]
    saves.commit()
    if runs % 3 == 0:
        saves.journal.catch_up()
    mark.value = True
    mark.value = False
"""


def drive_with(tmp_path, program=None):
    folder, callers = tmp_path / "drive", {"saver": program.encode()} if program else None
    assembly.write_tree(folder, device(DEVICE), callers=callers)
    for name, content in (OWNERS | ({"code.py": program.encode()} if program else {})).items():
        (folder / name).write_bytes(content)
    return folder


def saver(chip):
    return SAVER.format(pin=wiring_of(DEVICE).mark, chip=chip)


def outside_the_save_file(image):
    """All of the drive but that file's own bytes: its tables, directories and other files."""
    content = fat.read_file(image, SAVE_FILE)
    start = image.index(content)
    return image[:start] + image[start + len(content) :]


def saves_finished(pico):
    return sum(mark.high for mark in pico.marks())


def run_until_cut(pico):
    cuts = pico.power_cuts
    for _ in range(3000):
        pico.run(5)
        if pico.power_cuts > cuts:
            return
    raise AssertionError("Nothing was saved.")


def check_drive(pico, folder, tmp_path):
    (tmp_path / "drive.img").write_bytes(pico.drive_image)
    image = FatImage(tmp_path / "drive.img")
    image.check()
    found = image.files()
    for path, content in files_in(folder).items():
        assert path == SAVE_FILE or crc32(found[path.lower()]) == crc32(content), path


@pytest.mark.parametrize("chip", ["rp2", "esp32s"])
def test_a_cut_at_any_step_leaves_the_save_before_or_after_and_the_drive_whole(uf2, tmp_path, chip):
    """With another chip's row, the Pico saves in the file, and copies to nvm."""
    folder = drive_with(tmp_path, saver(chip))
    with Pico(uf2, folder, DEVICE, usb=False) as pico:
        while not saves_finished(pico):
            pico.run(50)
        pico.cut_power_in_flash()
        run_until_cut(pico)
        untouched, before = outside_the_save_file(pico.drive_image), stored_on(pico, chip)
        erases = pico.nvm_erases
        for after in range(0, 130, 1 if os.environ.get("EXACTO_SLOW") else 7):
            pico.marks()
            pico.cut_power_in_flash(after, share=(0.5, 0.02, 0.98)[after % 3])
            run_until_cut(pico)
            finished, saves = saves_finished(pico), stored_on(pico, chip)
            runs = saves.counts["runs"]
            assert runs - before.counts["runs"] - finished in (0, 1), after
            assert table(saves)[0] == ("ABC", runs, 1) and saves.games[0][-1] == runs % 256
            assert saves.journal.device_id == before.journal.device_id
            assert outside_the_save_file(pico.drive_image) == untouched
            before = saves
        assert pico.nvm_erases > erases + 3
        check_drive(pico, folder, tmp_path)


def test_a_kiosk_keeps_its_scores_its_lock_and_its_id_through_a_cut_in_the_erase_of_nvm(
    uf2, tmp_path
):
    folder, nvm = drive_with(tmp_path), bytearray(b"\xff" * 4096)
    saves = saves_in(nvm, device(DEVICE).chip, UID)
    add_score(saves, "ANN", 300, 5)
    saves.settings = {"kiosk": [1, 0], "pin": ["4821", 0]}
    saves.commit()
    nvm[saves.journal.in_nvm.end] = 0  # a save that was cut short, so that the next must erase
    with Pico(uf2, folder, DEVICE, bytes(nvm)) as pico:
        while not pico.nvm_erases:
            pico.run(5)
        assert pico.nvm[:4] != b"EXSV"
        pico.power_cycle()
        assert pico.run_until_drawn()
        pico.run(3000)
        found = stored_on(pico)
        assert (table(found), found.settings) == ([("ANN", 300, 5)], saves.settings)
        assert found.journal.device_id == saves.journal.device_id
        assert not pico.usb_interfaces & {"drive", "console"}
        check_drive(pico, folder, tmp_path)


@pytest.mark.parametrize("fault", ["in pieces", "the owner's own"])
def test_a_file_that_is_not_safe_to_write_is_never_written(uf2, tmp_path, monkeypatch, fault):
    folder, make_image = drive_with(tmp_path), fat.make_image

    def in_pieces(*arguments):
        """The save file goes on last, and starts in a gap."""
        (tmp_path / "pieces.img").write_bytes(make_image(*arguments))
        image = FatImage(tmp_path / "pieces.img")
        image.remove(SAVE_FILE)
        image.write("small", bytes(6000))
        image.write("wedge", OWNERS["notes.txt"])
        image.remove("small")
        image.write(SAVE_FILE, (folder / SAVE_FILE).read_bytes())
        return image.root.read_bytes()

    if fault == "in pieces":
        monkeypatch.setattr(fat, "make_image", in_pieces)
    else:
        (folder / SAVE_FILE).write_bytes(b"mine" * 8000)
    with Pico(uf2, folder, DEVICE) as pico:
        assert pico.run_until_drawn()
        pico.run(3000)
        pico.play("ok wait:500 ok wait:600 ok wait:900")  # past the notice
        assert stored_on(pico).counts["matches"] == 1
        assert pico.drive_file(SAVE_FILE) == (folder / SAVE_FILE).read_bytes()
        with pico.free_running(), Console(pico.port, 30) as console:
            assert queries.is_save_file_in_pieces(console) == (fault == "in pieces")


def test_a_computer_gets_the_drive_with_the_latest_save_in_it_and_then_nothing_is_written(
    uf2, tmp_path
):
    with Pico(uf2, drive_with(tmp_path), DEVICE) as pico:
        assert pico.run_until_drawn()
        pico.run(3000)
        image, journal = pico.drive_image, stored_on(pico).journal
        assert journal.in_file.save_number == journal.in_nvm.save_number > 0
        pico.play("ok wait:600 ok wait:900")
        with pico.free_running(), Console(pico.port, 30) as console:
            assert console.ask("import storage\nprint(storage.getmount('/').readonly)")
        pico.run(4000)
        assert stored_on(pico).counts["matches"] == 1 and pico.drive_image == image
