"""What goes on the drive."""

import shutil
import zipfile

import pytest
from flash.drives import devices_with_first, make_drive, stamps
from slow import sampled

from exacto.devices import SAVE_FILE
from exacto_tools import payload
from exacto_tools.dev.bench.size import install_bytes
from exacto_tools.devices.catalogue import device, devices
from exacto_tools.disk import paths
from exacto_tools.payload import Form, assembly, features, manifest
from exacto_tools.payload.imports import imported_by
from exacto_tools.terminal.errors import UserError


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A small firmware in place of the real one."""
    root = tmp_path / "exacto"
    (root / "devices").mkdir(parents=True)
    for name in ("__init__", "devices/__init__", "devices/pybadge"):
        (root / f"{name}.py").touch()
    devices()  # read from the real firmware, and remembered
    monkeypatch.setattr(paths, "PACKAGE", root)
    return root


@pytest.mark.parametrize("info", devices().values(), ids=list(devices()))
def test_holds_the_whole_game_and_only_this_device(info):
    files = assembly.build(info, Form.SOURCE)
    for source in paths.FIRMWARE.rglob("*.py"):
        path = source.relative_to(paths.FIRMWARE).as_posix()
        if path.removeprefix("lib/") in features.unused_by(info):
            assert path not in files
        elif path in files or "/devices/" not in path:
            assert files[path] == source.read_bytes(), path
    shipped = [
        one for one in devices().values() if f"lib/{one.module.replace('.', '/')}.py" in files
    ]
    assert shipped == [info]
    was_released = info.size in ("160x128", "240x240", "320x240")
    assert {path for path in files if path.startswith("boards_data/")} == {
        f"boards_data/{info.size}.deck",
        f"boards_data/{info.size}.demo",
        *[f"boards_data/{info.size}.release1"] * was_released,
        f"boards_data/{info.size}.art",
        "boards_data/exacto.words",
    }
    assert files["exacto_device.txt"] == f"{info.name}\n".encode()
    assert not [path for path in files if path.startswith("exacto/") or "pycache" in path]
    del files[SAVE_FILE]
    listed = manifest.decode(files.pop(manifest.PATH))
    assert listed.checksums == manifest.checksums(files)


@pytest.mark.parametrize(
    "info", sampled(devices_with_first("pybadge", "pico-lcd13"), 2), ids=lambda info: info.name
)
def test_it_keeps_to_the_drives_budget_with_every_language(info):
    """Those that miss it have a save file of 70 or 140 KB, and a drive of twice the install."""
    misses = ("feather-reverse-tft", "t-display-s3", "cyd", "pyportal", "pyportal-titano")
    half_its_drive = min(drive.kib for drive in info.drives.values()) * 1024 // 2
    most = half_its_drive if info.name in misses else 420_000
    assert install_bytes(assembly.build(info), 512) <= most


def test_follows_imports_into_functions_and_libraries(package):
    (package / "menu.py").write_text(
        "def show():\n    from adafruit_display_shapes.circle import Circle\n"
    )
    (package / "devices/pybadge.py").write_text("def create():\n    from . import keys\n")
    (package / "devices/keys.py").touch()
    (package / "devices/unused.py").touch()
    files = assembly.program(device("pybadge"), Form.SOURCE)
    assert {path for path in files if "adafruit" in path} == {
        f"lib/adafruit_display_shapes/{name}.py" for name in ("__init__", "circle", "roundrect")
    }
    assert "lib/exacto/devices/keys.py" in files
    assert "lib/exacto/devices/unused.py" not in files
    assert b"SPDX-License-Identifier: MIT" in files["lib/adafruit_display_shapes/circle.py"]
    notices = files[payload.LICENCES_FILE].decode()
    assert "display-shapes 2.10.6: Copyright (c) 2019 Limor Fried" in notices
    assert notices.count("Permission is hereby granted") == 1
    assert "layout" not in notices


def test_skips_imports_that_only_a_type_checker_reaches():
    source = b"""
try:
    import early
    from typing import Optional
    import late
except ImportError:
    import fallback
if TYPE_CHECKING:
    import hinted
else:
    import real
"""
    assert imported_by(source, "") == {"early", "fallback", "real"}


def test_refuses_a_library_that_is_not_pinned(package):
    (package / "menu.py").write_text("import adafruit_imageload\n")
    with pytest.raises(UserError, match="adafruit_imageload, which no pinned library"):
        assembly.program(device("pybadge"), Form.SOURCE)


def test_a_damaged_deck_is_never_copied(exacto, tmp_path, monkeypatch):
    decks = shutil.copytree(paths.BOARDS_DATA, tmp_path / "decks")
    (decks / "160x128.deck").write_bytes((decks / "160x128.deck").read_bytes()[:-1])
    monkeypatch.setattr(paths, "BOARDS_DATA", decks)
    drive = make_drive(tmp_path / "drive")
    before = stamps(drive)
    result = exacto("flash", "--drive", drive)
    assert (result.status, stamps(drive)) == (1, before)
    assert "cut short" in result.err and "make decks" in result.err


def test_an_unpacked_bundle_is_a_finished_install(exacto, tmp_path):
    out = tmp_path / "game.zip"
    assert exacto("bundle", "--device", "Pico_LCD13", "--out", out).status == 0
    first = out.read_bytes()
    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico")
    with zipfile.ZipFile(out) as archive:
        archive.extractall(drive)
    assert "already up to date" in exacto("flash", "--drive", drive).last_line
    assert exacto("bundle", "--device", "pico-lcd13", "--out", out).status == 0
    assert out.read_bytes() == first


def test_a_screen_with_no_deck_for_demonstrations_gets_the_one_that_make_decks_would_give(
    tmp_path, monkeypatch
):
    info = device("picosystem")
    shipped = assembly.boards_data(info)
    for ending in ("deck", "release1"):
        shutil.copy(paths.BOARDS_DATA / f"240x240.{ending}", tmp_path)
    monkeypatch.setattr(paths, "BOARDS_DATA", tmp_path)
    assert assembly.boards_data(info) == shipped
