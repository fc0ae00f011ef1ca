"""Pull the cable at every step, and halfway through every write."""

import io
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
import released
from descriptions import BUILT_IN, EXAMPLES
from fake_hardware import Hardware, Reset
from flash.drives import MemoryDrive, files_in, make_drive, put, runs_only
from flash.fat_image import FatImage, needs_fat_tools
from slow import sampled

from exacto.devices import SAVE_FILE
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.devices.catalogue import device, devices
from exacto_tools.flash import guard
from exacto_tools.flash.plan import Plan
from exacto_tools.flash.steps import Write
from exacto_tools.payload import Form, assembly, manifest, save_file

PICO = device("pico-lcd13")
GUARD = guard.source(PICO)
MESSAGE = "install incomplete,\ninstall it again"
SETTINGS = (b'WIFI = "mine"\n', b'WIFI = "mine"\nEXACTO_KIOSK = 1\n')
OWNERS = {
    "code.py": b"# their game",
    "boot.py": b"# their boot",
    "code.txt": b"# their first",
    "exacto/notes.txt": b"their notes",
}


def release(version, files):
    listed = manifest.encode(manifest.Manifest(version, manifest.checksums(files)))
    return {**files, manifest.PATH: listed}


SMALL = {
    "code.py": b"# new",
    "boot.py": b"# same",
    "safemode.py": b"# new",
    "lib/exacto/a.py": b"1",
}
OLD = release("1", {**SMALL, "safemode.py": b"# old", "lib/exacto/a.py": b"0", "lib/gone.py": b"0"})
NEW = release("2", {**SMALL, "lib/exacto/screens/b.py": b"2"}) | {
    SAVE_FILE: save_file.blank(PICO.chip)
}


def plan_for(drive, files):
    contents = Contents(drive)
    settings = None if contents.read("settings.toml") == SETTINGS[1] else SETTINGS[1]
    return Plan(contents, files, GUARD, settings)


def cuts(drive, files):
    """Carry out a flash, pausing at each place where it could be cut."""
    for step in plan_for(drive, files).steps:
        if isinstance(step, Write):
            replace(step, content=step.content[: len(step.content) // 2]).apply(drive)
            yield
        step.apply(drive)
        yield


def run_guard(source, files, board_id="raspberry_pi_pico"):
    """Return the hardware, what the guard printed, and the files that it ran."""

    def stat(path):
        if path not in files:
            raise OSError(2)
        return (0x8000,)

    hardware, printed, ran = Hardware(board_id), [], []
    hardware.modules["os"].stat = stat
    scope = {
        "print": printed.append,
        "open": lambda path: ran.append(path) or io.StringIO(""),
        "exec": hardware.run,
    }
    hardware.on_sleep = hardware.modules["microcontroller"].reset  # it waits for ever
    with suppress(Reset):
        hardware.run(source.decode(), scope)
    return hardware, "".join(map(str, printed)), ran


def what_runs(files, old, new):
    if files.get("code.txt") == GUARD:
        _, printed, ran = run_guard(GUARD, files)
        if ran != ["code.py"]:
            assert MESSAGE in printed
            assert "boot.py" not in files, "it could hide USB, and so prevent the repair"
            return "message"
    if runs_only(files, new):
        return "new"
    # The owner's code.txt makes way for the guard a moment before it arrives.
    assert runs_only(files, {path: content for path, content in old.items() if path != "code.txt"})
    return "old"


def check_every_cut(drive, copy_of, old, new):
    seen = []
    for _ in cuts(drive, new):
        cut, read_files = copy_of(drive)
        files = read_files()
        seen.append(what_runs(files, old, new))
        assert files["settings.toml"] in SETTINGS
        if "safemode.py" in files and seen[-1] == "message":
            assert _modules(files) in (_modules(old), _modules(new))

        for step in plan_for(cut, new).steps:
            step.apply(cut)
        files = read_files()
        assert {path: files.pop(path, None) for path in new} == new
        assert files.pop("settings.toml") == SETTINGS[1]
        del files["boot_out.txt"]
        kept = {path.partition("/")[2]: content for path, content in files.items()}
        assert kept == (OWNERS if old is OWNERS else {})
    assert seen == sorted(seen, key=["old", "message", "new"].index)
    assert set(seen) == {"old", "message", "new"}


def _modules(files):
    return {path: files[path] for path in files if path.startswith(("lib/", "exacto/", "adafruit"))}


@pytest.mark.parametrize("old", [OWNERS, OLD], ids=["first flash", "update"])
def test_every_cut_in_a_folder(tmp_path, old):
    def copy_of(drive):
        shutil.rmtree(tmp_path / "cut", ignore_errors=True)
        root = shutil.copytree(drive.root, tmp_path / "cut", copy_function=shutil.copyfile)
        return MountedDrive(root), lambda: files_in(root)

    root = make_drive(tmp_path / "drive")
    put(root, {**old, "settings.toml": SETTINGS[0]})
    check_every_cut(MountedDrive(root), copy_of, old, NEW)


@pytest.mark.parametrize(
    ("before", "form"),
    sampled(
        [
            (released.drive_files, Form.BYTECODE),
            (lambda: OWNERS, Form.BYTECODE),
            (lambda: assembly.build(PICO, Form.BYTECODE_AT_TOP), Form.SOURCE),
        ]
    ),
    ids=["from the release's source", "first flash", "from a bundle to source"],
)
def test_every_cut_with_the_real_game(before, form):
    def copy_of(drive):
        cut = MemoryDrive(drive.entries)
        return cut, cut.files

    old = before()
    drive = MemoryDrive({**old, "boot_out.txt": b"", "settings.toml": SETTINGS[0]})
    check_every_cut(drive, copy_of, old, assembly.build(PICO, form))


@needs_fat_tools
def test_every_cut_of_an_update_on_fat(tmp_path):
    def copy_of(drive):
        drive.check()
        cut = FatImage(shutil.copyfile(drive.root, tmp_path / "cut.img"))
        return cut, cut.files

    root = make_drive(tmp_path / "drive", files={**OLD, "settings.toml": SETTINGS[0]})
    image = FatImage.formatted(tmp_path / "drive.img", "raspberry_pi_pico_w")
    image.mtool("mcopy", "-s", *root.iterdir(), "::")
    check_every_cut(image, copy_of, OLD, NEW)


@pytest.mark.parametrize("info", devices().values(), ids=list(devices()))
def test_the_guard_lights_the_display_with_no_other_file(info):
    source = guard.source(info)
    hardware, printed, ran = run_guard(source, {"code.py": b""}, info.board_ids[0])
    display = hardware.display
    assert (printed, ran, hardware.loaded) == (f"Exacto:\n{MESSAGE}", [], {})
    assert (display.width, display.height) == info.screen
    assert (display.brightness, display.auto_refresh, display.root_group) == (1, True, "console")
    assert guard.is_guard(source)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_guard_lights_a_described_display_too(path):
    own_boards = {BUILT_IN.stem: "pyportal_titano", "m5stack-core2": "m5stack_core2"}
    info, board_id = device(str(path)), own_boards.get(path.stem, "raspberry_pi_pico")
    hardware, printed, _ = run_guard(guard.source(info), {}, board_id)
    display = hardware.display
    assert (printed, hardware.loaded) == (f"Exacto:\n{MESSAGE}", {})
    assert (display.width, display.height, display.auto_refresh) == (*info.screen, True)
    assert not display.light or display.brightness == 1
