"""The tour on MicroPython, from the site's bytecode, against the simulator at every pass."""

import json
import subprocess
from hashlib import sha1
from pathlib import Path

import pytest
from PIL import Image
from slow import sampled, slow
from web.tandems import SEED, LikeTheBrowser, meaning, saves_of

from exacto.rules.deal import Deal
from exacto_tools.dev import tour
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, farthest_miss
from exacto_tools.web.views import TABLE


class Recorder(LikeTheBrowser):
    """Notes all that goes in, and all that has come out after each pass of the loop."""

    def __init__(self, view, **settings):
        super().__init__(view, Drawing.LIVE, **settings)
        self.actions, self.passes = [], []
        self.step_ms = 10
        self._sent, self._picture = None, ""

    def power_on(self):
        if not self.actions:
            self.first_saves = self.stored
        self.actions.append(["switchOn"])
        return super().power_on()

    def play(self, steps, shots=None):
        device, touch = self.device, self.device.touch
        set_key, set_finger = device.set_key, touch.set_finger
        device.set_key = lambda *key: (self.actions.append(["setKey", *key]), set_key(*key))
        touch.set_finger = lambda *at: (self.actions.append(["setFinger", *at]), set_finger(*at))
        super().play(steps)
        device.set_key, touch.set_finger = set_key, set_finger

    def run(self, ms):
        for _ in range(0, ms, self.step_ms):
            super().run(self.step_ms)
            self.actions.append(["step", self.step_ms])
            self.passes.append(self._state())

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
            "saves": recorder.first_saves,
            "features": " ".join(recorder.info.features),
            "today": recorder.device.today(),
            "seed": SEED,
            "emptied": emptied,
            "actions": actions,
            "lastPicture": str(tmp_path / "last.rgba"),
        }
        command = ["node", Path(__file__).with_name("replay.mjs")]
        done = subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-2000:]
        told = json.loads(done.stdout)
        saves = [meaning(saves_of(stored, recorder.info.size)) for stored in told["stored"]]
        return [one | {"saves": saves[one["saves"]]} for one in told["passes"]], done.stderr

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


@pytest.mark.parametrize(
    ("leg", "view", "language"),
    sampled(
        [
            (tour.staff, "160x128", "es"),
            (tour.solo_run, "240x135", "de"),
            (tour.closest_wins, "320x170", "fr"),
            (tour.match, "240x240", "en"),
            (tour.records, "320x240", "it"),
            (tour.todays_boards, TABLE, "nl"),
            (tour.staff, "320x240-touch", "fr"),
            (tour.solo_run, TABLE, "en"),
        ],
        always=3,
    ),
)
def test_every_frame_note_and_save_of_the_tour_is_the_simulators(compare, leg, view, language):
    with Recorder(view) as recorder:
        recorder.standing_settings = {"language": language}
        tour.prepare(recorder)
        player = Player(recorder.power_on())
        stops = [*tour.arrival(recorder, player), *leg(recorder, player)]
        assert compare(recorder) == ""
        assert len({state["picture"] for state in recorder.passes}) > len(stops)


@slow("compares the frames of one more game")
def test_so_is_a_run_that_is_tapped_switched_off_and_resumed(compare):
    with Recorder("320x240") as recorder:
        player = Player(recorder.power_on())
        player.start_solo()
        for choose in (Deal.answer, farthest_miss):
            for colour in choose(recorder.session.game.deal):
                recorder.tap(recorder.circle(colour))
            player.wait_until(lambda: recorder.screen.done)
            player.move_on()
        recorder.power_on().press("ok ok")
        assert (recorder.screen_name, recorder.session.game.guesses) == ("play.turn", 2)
        assert compare(recorder) == ""


def test_a_crash_is_shown_as_on_a_device_and_logged(compare):
    with Recorder("160x128") as recorder:
        (recorder.drive / "boards_data/160x128.art").write_bytes(b"")
        recorder.power_on()
        assert recorder.firmware.halted
        recorder.press("wait:1100 ok")
        assert recorder.resets == 1
        log = compare(recorder, emptied=["boards_data/160x128.art"])
    assert 'File "exacto.pack", line ' in log and "ValueError: 160x128.art is damaged." in log
