"""Bytecode on the drive, and changing between it and source."""

import zipfile
from contextlib import suppress
from types import SimpleNamespace

import mpy_cross
import pytest
import released
from flash.drives import SEARCH_PATH, files_in, make_drive, put, runs_only

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import Form, assembly, bytecode
from exacto_tools.payload.modules import ENTRY_POINTS
from exacto_tools.terminal.errors import UserError

PICO = device("pico-lcd13")


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "drive", "raspberry_pi_pico")


def installed(drive):
    return {path: content for path, content in files_in(drive).items() if path != "boot_out.txt"}


def unpack_bundle(exacto, drive, *options):
    out = drive.with_name("game.zip")
    assert exacto("bundle", "--device", PICO.name, "--out", out, *options).status == 0
    with zipfile.ZipFile(out) as archive:
        archive.extractall(drive)
        return {path: archive.read(path) for path in archive.namelist()}


def search_path_of(entry_point):
    """As it is when this program first imports the game."""
    system = SimpleNamespace(path=list(SEARCH_PATH))
    only_sys = {"__import__": lambda name, *_: {"sys": system}[name]}
    with suppress(KeyError):
        exec(entry_point, {"__builtins__": only_sys})
    return system.path


def test_all_but_the_entry_points_is_circuitpythons_bytecode(exacto, drive):
    exacto("flash", "--drive", drive, "--device", PICO.name)
    files = installed(drive)
    assert {path for path in files if path.endswith(".py")} == set(ENTRY_POINTS)
    assert {files[path][:4] for path in files if path.startswith("lib/")} == {b"C\x06\x00\x1f"}
    assert "lib/adafruit_display_shapes/roundrect.mpy" in files


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("async def f(): pass", "line 1, uses async"),
        ("class A:\n    async def f(self): await g()", "line 2, uses async"),
        ("import micropython\n@micropython.native\ndef f(): pass", "line 3, uses native code"),
        ("@micropython.viper\ndef f(): pass", "line 2, uses native code"),
        ("@micropython.asm_thumb\ndef f(): nop()", "line 2, uses native code"),
        ("\nmatch 1:\n    case 1: pass", 'File "exacto/a.py", line 2'),
    ],
)
def test_what_a_device_could_not_load_is_refused_with_its_line(source, message):
    with pytest.raises(UserError, match=r"exacto/a\.py") as refusal:
        bytecode.compiled(source.encode(), "exacto/a.py")
    assert message in str(refusal.value)


def test_a_compiler_of_another_format_is_refused(monkeypatch):
    run = mpy_cross.run
    monkeypatch.setattr(mpy_cross, "run", lambda *a, **k: run("-msmall-int-bits=63", *a, **k))
    with pytest.raises(UserError, match="bytecode that CircuitPython cannot load"):
        bytecode.compiled(b"other = 1", "exacto/a.py")


@pytest.mark.parametrize(
    ("version", "form"),
    [("9.0.0", Form.BYTECODE), ("10.3.0-alpha.4", Form.BYTECODE), ("11.0.0-beta.1", Form.SOURCE)],
)
def test_only_a_circuitpython_that_we_know_gets_bytecode(exacto, tmp_path, version, form):
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico", version=version)
    result = exacto("flash", "--drive", drive, "--device", PICO.name)
    assert installed(drive) == assembly.build(PICO, form)
    assert ("newer than this Exacto knows" in result.out) == (form is Form.SOURCE)


def test_a_drive_changes_between_source_and_bytecode_and_keeps_an_edit(exacto, drive):
    for options, form in (([], Form.BYTECODE), (["--source"], Form.SOURCE)):
        exacto("flash", "--drive", drive, "--device", PICO.name, *options)
        assert installed(drive) == assembly.build(PICO, form)
    put(drive, {"lib/exacto/app.py": b"# edited"})
    exacto("flash", "--drive", drive)
    kept = {"exacto_backup_1/lib/exacto/app.py": b"# edited"}
    assert installed(drive) == assembly.build(PICO) | kept


@pytest.mark.parametrize("options", [[], ["--source"]], ids=["bytecode", "source"])
@pytest.mark.parametrize(
    "before",
    [
        released.drive_files,
        lambda: assembly.build(PICO),
        lambda: assembly.build(PICO, Form.SOURCE),
        lambda: assembly.build(PICO, Form.BYTECODE_AT_TOP),
    ],
    ids=["the release", "bytecode", "source", "a bundle"],
)
def test_nothing_older_runs_after_a_bundle_is_unpacked(exacto, drive, before, options):
    put(drive, before())
    bundle = unpack_bundle(exacto, drive, *options)
    assert any(path.endswith(".mpy") for path in bundle) == (not options)
    for name in ENTRY_POINTS:
        assert runs_only(files_in(drive), bundle, search_path_of(bundle[name]))
    assert exacto("doctor", "--drive", drive).status == 0


def test_a_flash_takes_over_from_a_source_bundle_on_a_bytecode_one(exacto, drive):
    unpack_bundle(exacto, drive)
    unpack_bundle(exacto, drive, "--source")
    exacto("flash", "--drive", drive)
    assert runs_only(files_in(drive), assembly.build(PICO))
    assert not (drive / "exacto_backup_1/code.py").exists()


def test_bytecode_unpacked_under_lib_would_be_hidden():
    install = assembly.build(PICO)
    assert not runs_only(released.drive_files() | install, install)


@pytest.mark.parametrize("own_file", [{}, {"exacto/notes.txt": b"mine"}])
def test_a_bundles_folder_is_deleted_unless_it_holds_an_owners_file(exacto, drive, own_file):
    bundle = unpack_bundle(exacto, drive)
    put(drive, own_file)
    exacto("flash", "--drive", drive, "--source")
    moved = {path: c for path, c in (bundle | own_file).items() if path.startswith("exacto/")}
    kept = {f"exacto_backup_1/{path}": c for path, c in moved.items()} if own_file else {}
    assert installed(drive) == assembly.build(PICO, Form.SOURCE) | kept
    assert not (drive / "exacto").exists()
