"""`exacto play` as a user runs it: with keys, with no display, and in a window."""

import os
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageGrab
from playing import start
from tool_cache import need
from x_server import x_server

from exacto.system.taps import CALM_MS
from exacto_tools.cli import main
from exacto_tools.simulator.machine import Drawing

PLAY = [sys.executable, "-m", "exacto_tools", "play", "--device", "pybadge", "--seed", "1"]
NO_DISPLAY = {
    k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL_")
}


def shoot(folder, *more):
    assert main(["play", "--device", "PyBadge", "--shots", str(folder), *map(str, more)]) == 0


def test_one_seed_gives_one_picture_at_the_screens_size(tmp_path):
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        shoot(tmp_path, "--seed", seed, "--keys", f"ok OK ok hold:next:600 wait:50 shot:{name}")
    a, b, c = (Image.open(tmp_path / f"{name}.png") for name in "abc")
    assert a.size == (160, 128) and a.tobytes() == b.tobytes() != c.tobytes()


def test_state_holds_the_settings_and_the_saves(tmp_path):
    (tmp_path / "settings.toml").write_text("EXACTO_PLAYERS = 5")
    shoot(tmp_path, "--state", tmp_path, "--keys", "ok ok ok shot:before back")
    shoot(tmp_path, "--state", tmp_path, "--keys", "ok ok shot:after")
    assert (tmp_path / "before.png").read_bytes() == (tmp_path / "after.png").read_bytes()
    assert (tmp_path / "nvm.bin").stat().st_size == 8192


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--keys", "ok jump"], "'jump' is not a known word"),
        (["--keys", "wait:soon"], "whole number of ms"),
        (["--keys", "shot:../up"], "needs a name"),
        (["--keys", "ok", "--device", "gameboy"], "Choose one of: clue"),
        (["--keys", "ok", "--seed", "-1"], "--seed must be from 0"),
        (["--keys", "ok", "--state", __file__], "Name a folder"),
    ],
)
def test_bad_input_names_cause_and_cure(arguments, message, capsys):
    assert main(["play", *arguments]) == 1
    assert message in capsys.readouterr().err


def test_a_crash_in_the_firmware_fails_the_command(monkeypatch, capsys):
    monkeypatch.setattr("exacto.storage.starting.start", lambda *_: 1 / 0)
    assert main(["play", "--keys", "ok ok"]) == 1
    assert "The firmware stopped" in capsys.readouterr().err


def test_with_no_display_it_plays_a_scripted_match(tmp_path):
    environment = NO_DISPLAY | ({} if sys.platform == "linux" else {"SDL_VIDEODRIVER": "dummy"})
    done = subprocess.run(
        [*PLAY, "--shots", tmp_path], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "No display" in done.stdout and "won after 14 rounds" in done.stdout
    assert str(tmp_path) in done.stdout and (tmp_path / "7-winner.png").exists()


@pytest.fixture
def in_a_window(tmp_path, monkeypatch):
    """Runs the command, with a function of the simulator in place of the window's loop."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_: tmp_path)
    monkeypatch.setattr("exacto_tools.simulator.window.open_surface", lambda _device: None)

    def run(play, *options):
        monkeypatch.setattr(
            "exacto_tools.simulator.window.Window",
            lambda simulator, _surface: SimpleNamespace(run=lambda: play(simulator)),
        )
        return main(["play", "--device", "pybadge", *options])

    return run


def test_the_window_keeps_its_game_for_each_device_unless_it_has_a_seed(in_a_window):
    offers = []
    assert in_a_window(lambda simulator: simulator.press("ok ok ok")) == 0
    for options in ((), ("--seed", "1"), ("--device", "clue")):
        in_a_window(lambda simulator: offers.append(simulator.menu.keys[0]), *options)
    assert offers == ["resume", "play", "play"]


def test_a_second_window_may_not_share_the_saves(in_a_window, capsys):
    statuses = []
    assert in_a_window(lambda _: statuses.append(in_a_window(print))) == 0
    assert statuses == [1] and "Another window is playing" in capsys.readouterr().err


def test_the_computers_own_pins_are_never_probed():
    on_a_pi = {"BLINKA_FORCEBOARD": "RASPBERRY_PI_5", "BLINKA_FORCECHIP": "BCM2XXX"}
    command = [PLAY[0], "-X", "importtime", *PLAY[1:], "--keys", "ok"]
    done = subprocess.run(command, env=NO_DISPLAY | on_a_pi, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    assert "displayio" in done.stderr and "platformdetect" not in done.stderr


@pytest.fixture
def display(request):
    need("xdotool")
    with x_server(f"800x600x{getattr(request, 'param', 24)}") as name:
        yield name


def test_the_display_does_not_restart_between_clients(display):
    on_it = NO_DISPLAY | {"DISPLAY": display}
    subprocess.run(["xdotool", "mousemove", "9", "9"], env=on_it, check=True)
    pointer = subprocess.check_output(["xdotool", "getmouselocation"], env=on_it, text=True)
    assert pointer.startswith("x:9 y:9 ")  # a restart puts it back in the middle


@pytest.mark.parametrize("display", [8], indirect=True)
def test_a_display_with_too_few_colours_gets_the_scripted_match(display, monkeypatch, capsys):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setattr("exacto_tools.simulator.scripted.play_match", lambda *_: "A slow match.")
    try:
        assert main(["play"]) == 0
    finally:
        sys.modules["pygame"].quit()  # while its server is still there
    first, second, _ = capsys.readouterr().out.splitlines()
    assert "cannot open a window" in first and second == "A slow match."


def test_the_window_shows_the_firmware_and_takes_keyboard_and_mouse(display):
    environment = NO_DISPLAY | {
        "DISPLAY": display,
        "SDL_AUDIODRIVER": "dummy",
        "SDL_VIDEO_WINDOW_POS": "0,0",
    }
    windowless = start("pybadge", drawing=Drawing.ON_DEMAND)

    def shows_the_same_picture():
        wanted = np.asarray(windowless.picture())
        for _ in range(600):
            assert game.poll() is None, "The game has ended: see its output."
            desktop = np.asarray(ImageGrab.grab(xdisplay=display))
            if (desktop[:384:3, :480:3] == wanted).all():
                return True
            time.sleep(0.1)
        return False

    with subprocess.Popen(PLAY, env=environment) as game:
        try:
            assert shows_the_same_picture()
            for key, word in (
                ("Return", "ok"),
                ("a", "ok"),
                ("space", "ok"),
                ("Down", "down"),
                ("period", "next"),
                ("Escape", "back"),
            ):
                subprocess.run(
                    ["xdotool", "mousemove", "9", "9", "key", key], env=environment, check=True
                )
                windowless.press(f"{word} wait:1000")  # until the boards have been laid
                assert shows_the_same_picture(), key
                if word == "next":
                    x, y = windowless.screen.picker.places[5]
                    time.sleep(3 * CALM_MS / 1000)
                    click = ["xdotool", "mousemove", str(3 * x), str(3 * y), "click", "1"]
                    for first in (windowless.screen.picker.colours[5], None):
                        subprocess.run(click, env=environment, check=True)
                        windowless.device.tap(x, y)
                        windowless.run(100)
                        assert windowless.screen.picker.first == first and shows_the_same_picture()
        finally:
            game.terminate()  # which SDL turns into closing the window
    assert game.returncode == 0
