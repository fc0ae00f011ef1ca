"""A flash loses nothing of the owner's, and leaves nothing that shadows the game."""

import errno
from binascii import crc32

import pytest
from flash.drives import files_in, make_drive, put, stamps

from exacto.devices import SAVE_FILE
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly, manifest


@pytest.fixture(scope="module")
def game():
    return assembly.build(device("pybadge"))


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "drive")


def others(drive, game):
    """Everything but the game, which must be there whole."""
    files = files_in(drive)
    assert {path: files.pop(path, None) for path in game} == game
    del files["boot_out.txt"]
    return files


def test_other_files_stay_where_they_are(exacto, drive, game):
    mine = {
        "settings.toml": b'\xef\xbb\xbfWIFI = "caf\xc3\xa9"\r\n',
        "main.py": b"print(1)",
        "lib/neopixel.mpy": b"C\x06",
        "lib/adafruit_display_shapes/arc.mpy": b"C\x06",
        "lib/exacto/notes.txt": b"ideas",
        "boards_data/mine.deck": b"EXDK",
        "._menu.pdf": b"Finder",
    }
    put(drive, mine)
    result = exacto("flash", "--drive", drive)
    assert (result.status, result.err) == (0, "")
    assert "for pybadge (CircuitPython 10.2.1) is installed on" in result.last_line
    assert others(drive, game) == mine


@pytest.mark.parametrize(
    "path",
    [
        "code.py",
        "CODE.PY",
        "boot.py",
        "safemode.py",
        "code.txt",
        "code.txt/notes",
        "code.py/notes",
        "exacto.py",
        "exacto.mpy",
        "Exacto/deck.py",
        "boards_data",
        "boards_data/160x128.deck",
        "lib/exacto",
        "lib/exacto/deck/old.py",
        "lib/exacto/long_gone.py",
        "lib/exacto/deck.py",
        "lib/exacto/deck.mpy",
        "exacto_files.json",
        "exacto_boot.py.tmp/notes",
    ],
)
def test_what_is_in_the_way_is_backed_up(exacto, drive, game, path):
    put(drive, {path: b"# the owner's"})
    result = exacto("flash", "--drive", drive)
    assert others(drive, game) == {f"exacto_backup_1/{path}": b"# the owner's"}
    assert f"as exacto_backup_1/{path.split('/')[0]}" in result.out


def test_a_library_in_the_root_is_backed_up(exacto, drive, game, monkeypatch):
    game = {**game, "lib/adafruit_display_shapes/rect.py": b"# ours"}
    monkeypatch.setattr(assembly, "build", lambda *_: game)
    put(drive, {"adafruit_display_shapes/rect.mpy": b"old"})
    exacto("flash", "--drive", drive)
    assert others(drive, game) == {"exacto_backup_1/adafruit_display_shapes/rect.mpy": b"old"}


def test_a_later_backup_does_not_replace_an_earlier_one(exacto, drive, game):
    for program in (b"first", b"second"):
        put(drive, {"code.py": program})
        exacto("flash", "--drive", drive)
    assert others(drive, game) == {
        "exacto_backup_1/code.py": b"first",
        "exacto_backup_2/code.py": b"second",
    }


def test_an_update_copies_only_what_changed_and_drops_our_old_files(
    exacto, drive, game, monkeypatch
):
    old = {**game, "lib/exacto/deck.mpy": b"# old", "lib/exacto/gone.py": b"# old"}
    del old[manifest.PATH]
    put(drive, old)
    del old[SAVE_FILE]
    put(drive, {manifest.PATH: manifest.encode(manifest.Manifest("0.9", manifest.checksums(old)))})
    put(drive, {"._code.py": b"Finder", "lib/._exacto": b"Finder"})
    written, write = [], MountedDrive.write
    monkeypatch.setattr(
        MountedDrive, "write", lambda *args: written.append(args[1]) or write(*args)
    )
    exacto("flash", "--drive", drive)
    assert written == ["exacto_code.txt.tmp", manifest.PATH, "lib/exacto/deck.mpy"]
    assert others(drive, game) == {}


def test_an_owners_deck_is_kept_though_it_has_the_checksum_of_ours(exacto, drive, game):
    path = "boards_data/160x128.deck"
    start, last_deck = game[path][:-304], game[path][-304:-4]
    reordered = last_deck[20:] + last_deck[:20]
    theirs = start + reordered + crc32(reordered, len(start)).to_bytes(4, "little")
    assert crc32(theirs) == crc32(game[path])
    exacto("flash", "--drive", drive)
    put(drive, {path: theirs})
    exacto("flash", "--drive", drive)
    assert others(drive, game) == {f"exacto_backup_1/{path}": theirs}


def test_a_pico_can_change_its_display(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico2_w")
    for name in ("pico-lcd13", "pico-display2"):
        exacto("flash", "--drive", drive, "--device", name)
    assert others(drive, assembly.build(device("pico-display2"))) == {}


def test_a_flash_with_nothing_to_change_writes_nothing(exacto, drive):
    exacto("flash", "--drive", drive)
    before = stamps(drive)
    assert "already up to date" in exacto("flash", "--drive", drive).last_line
    assert stamps(drive) == before


def test_folders_keep_their_spelling(exacto, drive):
    (drive / "lib").rename(drive / "LIB")
    exacto("flash", "--drive", drive)
    assert "LIB/exacto/deck.mpy" in files_in(drive)
    assert "already up to date" in exacto("flash", "--drive", drive).last_line


def test_the_sidecars_that_macos_makes_are_removed(tmp_path, monkeypatch):
    put(tmp_path, {"._code.py": b"attributes"})
    monkeypatch.setattr("sys.platform", "darwin")
    MountedDrive(tmp_path).write("code.py", b"ours")
    assert files_in(tmp_path) == {"code.py": b"ours"}


@pytest.mark.parametrize(
    ("fault", "message"), [("garble", "reads back differently"), ("fail", "flash again")]
)
def test_a_failing_drive_is_reported_and_left_guarded(
    exacto, drive, game, monkeypatch, fault, message
):
    def faulty(self, path, content, write=MountedDrive.write):
        if path.endswith(".deck") and fault == "fail":
            raise OSError(errno.EIO, "Input/output error")
        write(self, path, content[:-1] if path.endswith(".deck") else content)

    with monkeypatch.context() as patch:
        patch.setattr(MountedDrive, "write", faulty)
        result = exacto("flash", "--drive", drive)
    assert result.status == 1 and message in result.err
    assert (drive / "code.txt").exists() and not (drive / "boot.py").exists()
    assert exacto("flash", "--drive", drive).status == 0
    assert others(drive, game) == {}
