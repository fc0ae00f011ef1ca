"""Every command reads and writes the user's files with the same care."""

import errno
import os
import shutil
import stat
from types import SimpleNamespace

import pytest
from flash.drives import files_in, make_drive
from flash.odd_files import each_odd_file, folder, pipe, refuse
from places import SAMPLES

from exacto_tools.decks import build
from exacto_tools.decks.contents import load
from exacto_tools.devices.catalogue import device
from exacto_tools.disk.causes import Cause, cause_of
from exacto_tools.payload import assembly

DECK = SAMPLES / "format1.deck"
# Each ends with the option that names its file.
WRITERS = {
    "bundle": ("bundle", "--device", "pybadge", "--out"),
    "backup": ("scores", "backup", "--state", SAMPLES, "--out"),
    "deck": ("deck", "build", "--screen", "160x128", "--out"),
    "sheet": ("deck", "sheet", DECK, "--out"),
}


@pytest.fixture(params=WRITERS)
def write(request, exacto, monkeypatch):
    monkeypatch.setattr(build, "build", lambda *_: load(DECK))  # the solver is slow
    return lambda path: exacto(*WRITERS[request.param], path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.png"  # only the sheet minds the ending


def test_a_file_of_another_kind_is_kept(write, out):
    out.write_text('{"kind": "menu"}')
    result = write(out)
    assert result.status == 1 and "exists and is not a" in result.err
    assert out.read_text() == '{"kind": "menu"}'


@pytest.mark.parametrize("make", [pipe, folder])
def test_what_is_no_file_is_kept(write, out, make):
    make(out)
    assert "not a file" in write(out).err
    assert out.exists() and not out.is_file()


def test_a_link_stays_a_link_and_its_file_stays_private(write, out, tmp_path):
    real = tmp_path / "real"
    real.touch(0o600)
    out.symlink_to(real)
    assert write(out).status == write(out).status == 0
    assert out.is_symlink() and real.stat().st_size > 100
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


def test_a_full_disk_leaves_the_old_file(write, out, tmp_path, monkeypatch):
    write(out)
    before = files_in(tmp_path), out.stat().st_ino
    refuse(monkeypatch, "os.fsync", errno.ENOSPC)
    assert f"{out}: No space left on device. Free some space" in write(out).err
    assert (files_in(tmp_path), out.stat().st_ino) == before


@pytest.mark.skipif(os.name == "nt", reason="needs statvfs")
@pytest.mark.parametrize(
    ("flags", "message"), [(0, "Change its permissions"), (1, "Read-only file system. Name a")]
)
def test_forbidden_is_not_read_only(exacto, out, monkeypatch, flags, message):
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=flags))
    assert message in exacto(*WRITERS["backup"], out).err
    assert not out.exists()


def test_a_full_disk_is_not_taken_for_a_crash_of_the_simulated_game(exacto, tmp_path, monkeypatch):
    refuse(monkeypatch, "os.fsync", errno.ENOSPC)
    result = exacto("play", "--state", tmp_path, "--keys", "ok ok ok back")
    [line] = result.err.splitlines()
    assert result.status == 1 and ".bin: No space left" in line


def test_an_owners_zip_of_a_drive_is_no_bundle(exacto, tmp_path):
    drive = make_drive(tmp_path / "drive", files={"settings.toml": b"# mine"})
    assembly.write_tree(drive, device("pybadge"))
    copy = shutil.make_archive(tmp_path / "copy", "zip", drive)
    assert "not an Exacto bundle" in exacto(*WRITERS["bundle"], copy).err


def test_the_gallery_keeps_someone_elses_page(exacto, tmp_path):
    (tmp_path / "index.html").write_text("<h1>Our café</h1>", encoding="utf-8")
    assert "is not a gallery's page" in exacto("gallery", "--out", tmp_path).err
    assert list(files_in(tmp_path)) == ["index.html"]


@each_odd_file
@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("cafe.json", "scores restore cafe.json --state ."),
        ("nvm.bin", "scores show --state ."),
        ("nvm.bin", "play --keys ok --state ."),
        ("settings.toml", "play --keys ok --state ."),
    ],
)
def test_what_cannot_be_the_file_is_not_read(
    exacto, tmp_path, monkeypatch, name, line, make, fault
):
    monkeypatch.chdir(tmp_path)
    make(tmp_path / name)
    result = exacto(*line.split())
    assert result.status == 1 and f"{name} {fault}" in result.err


@each_odd_file
def test_what_cannot_be_a_deck_is_not_read(exacto, tmp_path, make, fault):
    make(tmp_path / "a.deck")
    result = exacto("deck", "check", tmp_path / "a.deck")
    assert ("not a deck file" if fault == "is over" else fault) in result.err


def test_windows_is_asked_for_its_own_reason():
    error = OSError(errno.EACCES, "The media is write protected")
    assert cause_of(error) is Cause.FORBIDDEN
    error.winerror = 19
    assert cause_of(error) is Cause.READ_ONLY
