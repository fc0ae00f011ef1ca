"""Whole games on MicroPython, from the site's bytecode, against the simulator at every pass."""

import json
import subprocess
from hashlib import sha1
from pathlib import Path

import pytest
from PIL import Image
from web.twins import SEED, LikeTheBrowser, meaning

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens.modes import MODES
from exacto_tools.dev.tour import screen_names
from exacto_tools.devices import catalogue
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss


class Recorder(LikeTheBrowser):
    """Notes all that goes in, and all that has come out after each pass of the loop."""

    def __init__(self, size, **settings):
        super().__init__(size, Drawing.LIVE, **settings)
        self.actions, self.passes, self.visited = [], [], set()
        self.step_ms = 10
        self._sent, self._picture = None, ""

    def power_on(self):
        self.actions.append(["switchOn"])
        return super().power_on()

    def tap(self, place):
        self.actions.append(["tap", *place])
        super().tap(place)

    def play(self, steps, shots=None):
        set_key = self.device.set_key
        self.device.set_key = lambda *key: (self.actions.append(["setKey", *key]), set_key(*key))
        super().play(steps)
        self.device.set_key = set_key

    def run(self, ms):
        for _ in range(0, ms, self.step_ms):
            super().run(self.step_ms)
            self.actions.append(["step", self.step_ms])
            self.passes.append(self._state())
            if self.firmware.app:
                self.visited.add(self.screen_name)

    def _state(self):
        device = self.device
        if self._sent != device.panel.bytes_sent:
            self._sent = device.panel.bytes_sent
            self._picture = sha1(self.picture().convert("RGBA").tobytes()).hexdigest()
        return {
            "picture": self._picture,
            "saves": meaning(self.saves),
            "tone": [device.hertz, device.volume],
            "led": device.rgb,
            "backlight": device.brightness,
        }


@pytest.fixture
def compare(built, site_folder, tmp_path):
    """Replays a recording, and gives what MicroPython logged."""
    (site_folder.parent / "package.json").write_text('{"type": "module"}')

    def replay(recorder, actions, emptied):
        job = {
            "folder": (site_folder / built.folder).as_uri() + "/",
            "screen": recorder.info.screen,
            "settings": (recorder.drive / "settings.toml").read_text(encoding="utf-8"),
            "seed": SEED,
            "emptied": emptied,
            "actions": actions,
            "lastPicture": str(tmp_path / "last.rgba"),
        }
        command = ["node", Path(__file__).with_name("replay.mjs")]
        done = subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-2000:]
        told = json.loads(done.stdout)
        passes = [one | {"saves": meaning(told["stored"][one["saves"]])} for one in told["passes"]]
        return passes, done.stderr

    def check(recorder, emptied=()):
        steps = [at for at, action in enumerate(recorder.actions) if action[0] == "step"]
        replayed, log = replay(recorder, recorder.actions, emptied)
        for at, theirs, ours in zip(steps, replayed, recorder.passes, strict=True):
            if theirs != ours:
                replay(recorder, recorder.actions[: at + 1], emptied)
                pixels = (tmp_path / "last.rgba").read_bytes()
                Image.frombytes("RGBA", recorder.info.screen, pixels).save(tmp_path / "browser.png")
                assert theirs == ours, f"See {tmp_path / 'browser.png'}.\n{log}"
        return log

    return check


def play_out(recorder, choose):
    """To the end of the game, and letting the robots be."""
    player, game = Player(recorder), recorder.session.game
    while not game.over:
        if game.setup.seats[game.turn] >= ROBOT:
            player.wait_until(lambda: recorder.screen_name != "play.turn")
            player.wait_until(lambda: getattr(recorder.screen, "done", True))
        else:
            player.guess(choose(game.deal))
        player.move_on()


def whole_match(recorder, player):
    recorder.press("ok")
    player.seat(1, HELPED)
    player.seat(2, ROBOT + 2)
    recorder.press("ok ok")
    play_out(recorder, by_eye(2))
    assert recorder.session.game.round == 14
    recorder.press("wait:3000 ok next")


def closest_wins(recorder, player):
    for key in ("play", "mode", "start"):
        player.open(key)
    recorder.press("ok")
    player.finish(by_eye(3, strength=0))
    recorder.press("wait:3000 ok next")


def solo_run(recorder, player):
    player.start_solo()
    for choose in (Deal.answer, farthest_miss, Deal.answer):
        for colour in choose(recorder.session.game.deal):
            recorder.tap(recorder.circle(colour))
        player.wait_until(lambda: recorder.screen.done)
        player.move_on()
    recorder.power_on().press("ok ok")  # the run is resumed
    player.finish(nearest_miss)
    player.wait_until(lambda: recorder.screen.done)
    recorder.press("ok")
    player.type("ZAB")
    recorder.press("wait:1500 ok wait:500")


def other_screens(recorder, player):
    recorder.press("ok")  # past the notice
    player.open("language")
    player.open("es")
    player.open("how_to")
    recorder.press("wait:2000 ok ok ok ok back")
    player.open("quit")
    player.open("play")
    recorder.press("back")
    player.open("operator")
    player.type("0001")
    player.wait_until(lambda: recorder.screen_name == "staff.operator")
    player.open("brightness")
    for tool in ("name", "pin", "remove_score", "reset_scores", "counts", "test_card"):
        player.open(tool)
        recorder.press("up left wait:14000" if tool == "test_card" else "back")


# Each with its size, its settings, and the screens that it must show.
SCRIPTS = {
    whole_match: (
        "160x128",
        {"players": 3, "level": "normal"},
        "title new_match seat handover turn reveal winner standings",
    ),
    closest_wins: ("240x135", {"players": 3, "first_to": 3, "language": "fr"}, "showdown"),
    solo_run: (
        "320x240",
        {"language": "de"},
        "new_run next_board run_over initials top_ten your_eye",
    ),
    other_screens: (
        "240x240",
        {"name": "Café Würfel", "pin": "0001", "volume": 101},  # which is wrong, for a notice
        "notice language how_to pause start_over unlock operator rename new_pin remove_score "
        "reset_scores counts test_card",
    ),
}
GAMES = {whole_match: "Match", closest_wins: "Closest", solo_run: "Run"}


def short(screens):
    return {name.partition(".")[2] for name in screens}


@pytest.mark.parametrize("script", SCRIPTS)
def test_every_frame_note_and_save_is_the_simulators(compare, script):
    size, settings, screens = SCRIPTS[script]
    with Recorder(size, **settings) as recorder:
        script(recorder.power_on(), Player(recorder))
        assert short(recorder.visited) >= set(screens.split())
        if script in GAMES:
            game = recorder.session.game
            assert (type(game).__name__, game.over) == (GAMES[script], True)
        assert compare(recorder) == ""
        assert len({state["picture"] for state in recorder.passes}) > 50


def test_the_scripts_cover_every_mode_size_and_screen():
    assert set(GAMES.values()) == {mode._class for mode in MODES}
    assert {size for size, _, _ in SCRIPTS.values()} == set(catalogue.by_size())
    shown = {name for _, _, screens in SCRIPTS.values() for name in screens.split()}
    assert short(screen_names()) - shown == {"still_there"}  # which only a kiosk asks


def test_a_crash_is_shown_as_on_a_device_and_logged(compare):
    with Recorder("160x128") as recorder:
        (recorder.drive / "boards_data/160x128.art").write_bytes(b"")
        recorder.power_on()
        assert recorder.firmware.halted
        recorder.press("wait:1100 ok")
        assert recorder.resets == 1
        log = compare(recorder, emptied=["boards_data/160x128.art"])
    assert 'File "exacto.archive", line ' in log and "ValueError: 160x128.art is damaged." in log
