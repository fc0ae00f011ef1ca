"""The command as someone gets it from pip, with no checkout anywhere near."""

import os
import shutil
import subprocess
import sys
import venv

import pytest
from flash.drives import boot_out, files_in, make_drive
from PIL import Image
from places import ROOT
from slow import slow

from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly
from exacto_tools.web import site

pytestmark = slow("installs packages, which takes minutes")


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_checkout(folder):
    """The files as they are now, committed or not."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(source):
    run(sys.executable, "-m", "build", cwd=source)  # by way of the sdist, which is so tried too
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", "-q", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "-q", "--no-gpg-sign", "-m", "Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_plays_flashes_and_builds_the_site_and_a_deck(tmp_path, package):
    source = copy_of_checkout(tmp_path / "source")
    expected = {
        **assembly.build(device("pico-lcd13")),
        "boot_out.txt": boot_out("raspberry_pi_pico"),
    }
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", "--quiet", "--no-compile", package(source), cwd=tmp_path)
    source.rename(tmp_path / "gone")

    def exacto(words, *more):
        return run(programs / "exacto", *words.split(), *more, cwd=tmp_path)

    exacto("play --device pybadge --seed 1 --shots shots --keys", "ok shot:a")
    with Image.open(tmp_path / "shots/a.png") as shot:
        assert shot.size == (160, 128) and len(shot.getcolors(1 << 16)) > 2

    drive = make_drive(tmp_path / "drive", "raspberry_pi_pico")
    exacto("flash --drive drive --device pico-lcd13")
    assert files_in(drive) == expected
    assert "No problems" in exacto("doctor --drive drive")

    exacto("scores collect --archive archive.json --state .")
    exacto("scores board --archive archive.json --language de --out board.html")
    assert "Diese Woche" in (tmp_path / "board.html").read_text(encoding="utf-8")

    exacto("web --out site")
    assert (tmp_path / "site" / site.PAGE).read_bytes() == site.build().page
    assert (tmp_path / "site/setup/exacto-pico-lcd13.zip").is_file()

    exacto("deck build --screen 240x240 --seed 1 --decks 1 --out small.deck")
    exacto("deck check small.deck")

    # Finding drives would look at this computer's own, so only see that the means are there.
    run(programs / "python", "-c", "import psutil, adafruit_board_toolkit", cwd=tmp_path)
