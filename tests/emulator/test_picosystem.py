"""The game on the PicoSystem's own CircuitPython: its screen, piezo, LED, battery and USB."""

import re

import pytest
from emulator.tandems import (
    DARK,
    KIOSK,
    compare_a_whole_match,
    glow_of,
    glows_at_a_verdict,
    tandems,
    usb_is_open,
)

from exacto.rules.deal import Deal
from exacto.system import cues
from exacto.system.flow import FRAME_MS
from exacto_tools.cli import main
from exacto_tools.dev.bench.drive import flashed
from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.player import Player, nearest_miss

DEVICE = "picosystem"
PITCH_ERROR = 0.03  # CircuitPython's PWM divider is coarse: 1568 Hz comes out as 1606
WAY_IN_MS = 1000 * int(re.search(r"(\d+) s", catalogue.device(DEVICE).way_in)[1])


def test_a_whole_match_looks_the_same_after_every_press(picosystem_uf2):
    compare_a_whole_match(picosystem_uf2, DEVICE)


def test_the_command_needs_only_the_uf2(picosystem_uf2, tmp_path, capsys):
    (tmp_path / "code.py").write_text(
        "import board, os, time\n"
        "time.sleep(0.5)\n"
        "size, _, count = os.statvfs('/')[:3]\n"
        "print(board.board_id, round(size * count / 1024**2), 'MB')\n"
    )
    words = ["emulate", f"--uf2={picosystem_uf2}", f"--drive={tmp_path}", "--keys=wait:1000"]
    assert main(words) == 0
    assert "pimoroni_picosystem 15 MB" in capsys.readouterr().out


def tap(pico, button):
    pico.set_button(button, True)
    pico.run(60)
    pico.set_button(button, False)
    pico.run_until_quiet(400)


def test_in_a_row_of_pictures_every_way_of_moving_does_the_same(picosystem_uf2):
    with tandems(picosystem_uf2, DEVICE, "") as (_, pico):

        def pictures(buttons):
            for button in buttons.split():
                tap(pico, button)
                yield pico.picture()

        usual = list(pictures("next prev ok back"))
        assert usual[0] != usual[1] != usual[2] != usual[3]
        for others in ("down up", "right left", "x y"):
            assert list(pictures(others)) == usual[:2]


def sounding(*tunes):
    return [(hertz, ms) for _, notes in tunes for hertz, ms in notes if hertz]


def pitches_of(*tunes):
    return pytest.approx([hertz for hertz, _ in sounding(*tunes)], rel=PITCH_ERROR)


@pytest.mark.parametrize(
    ("choose", "tunes"),
    [(Deal.answer, (cues.HIT, cues.SCORE)), (nearest_miss, (cues.MISS,))],
    ids=["hit", "miss"],
)
def test_a_verdict_plays_its_tune_and_lights_its_colour(picosystem_uf2, choose, tunes):
    with tandems(picosystem_uf2, DEVICE, "EXACTO_SEED = 3\n") as (tandem, pico):
        glows = glows_at_a_verdict(tandem, choose)
        notes = pico.notes()
    assert [glow for glow in glows if glow != DARK] == [glow_of(light) for light, _ in tunes]
    assert glows[0] == glows[-1] == DARK
    assert [note.hertz for note in notes] == pitches_of(*tunes)
    lengths = [(note.end_us - note.start_us) / 1000 for note in notes]
    assert lengths == pytest.approx([ms for _, ms in sounding(*tunes)], abs=FRAME_MS)


@pytest.mark.parametrize(("volume", "pulse_us"), [(20, 4), (100, 100)])
def test_the_volume_sets_the_pulse_and_mute_silences_it(picosystem_uf2, volume, pulse_us):
    with tandems(picosystem_uf2, DEVICE, f"EXACTO_VOLUME = {volume}\n") as (tandem, pico):
        assert pico.notes() == [], "it starts in silence"
        tandem.press("next")
        (note,) = pico.notes()
        assert [note.hertz] == pitches_of(cues.MOVE) and note.end_us
        assert note.pulse_us == pytest.approx(pulse_us, rel=0.05)
        Player(tandem).open("sound")
        assert all(note.end_us for note in pico.notes()), "none is left sounding"
        tandem.press("next prev")
        assert pico.notes() == []


def test_the_low_battery_sign_follows_the_cell_and_the_charger(picosystem_uf2):
    with tandems(picosystem_uf2, DEVICE, "", usb=False) as (tandem, pico):
        plain = pico.picture()
        tandem.device.battery_is_low = True
        tandem.run(300)

        def warns(volts, charger=False):
            pico.set_battery(volts)
            pico.set_charger(charger)
            pico.run(400)
            warned = pico.picture() != plain
            assert not warned or tandem.differing_pixels() == 0
            return warned

        seen = [warns(volts) for volts in (3.55, 3.45, 3.6, 3.7, 3.45)]
        assert seen == [False, True, True, False, True]
        assert not warns(3.45, charger=True)


def test_on_battery_it_dims_then_sleeps_and_a_press_only_wakes_it(picosystem_uf2):
    """As a kiosk, so that the watchdog is armed throughout."""
    settings = KIOSK + "EXACTO_BRIGHTNESS = 80\nEXACTO_DIM_AFTER = 3\nEXACTO_SLEEP_AFTER = 5\n"
    with tandems(picosystem_uf2, DEVICE, settings, usb=False) as (tandem, pico):
        title = pico.picture()

        def light_after(script):
            pico.play(script)
            return round(pico.backlight, 2)

        assert [light_after(f"wait:{ms}") for ms in (0, 2000, 2000, 12_000)] == [0.8, 0.1, 0, 0]
        assert (pico.led, pico.notes()) == (DARK, [])
        assert (light_after("ok wait:1100"), pico.picture()) == (0.8, title)
        tandem.press("next")
        assert [note.hertz for note in pico.notes()] == pitches_of(cues.MOVE)

        assert light_after("wait:6000") == 0
        pico.set_charger(True)
        assert [light_after(f"wait:{ms}") for ms in (1100, 6000)] == [0.8, 0.8]
        assert pico.resets == 0


@pytest.mark.parametrize(
    ("held", "ms", "opens"),
    [
        ("ok back y", WAY_IN_MS, True),
        ("ok back y", 8000, False),
        ("ok back up", WAY_IN_MS, False),
        ("", 0, False),
    ],
    ids=["the way in", "a short hold", "the wrong buttons", "no buttons"],
)
def test_a_kiosk_opens_usb_only_to_the_way_in(picosystem_uf2, held, ms, opens):
    with flashed(DEVICE, KIOSK) as drive, Pico(picosystem_uf2, drive) as pico:
        for button in held.split():
            pico.set_button(button, True)
        pico.run(ms)
        for button in held.split():
            pico.set_button(button, False)
        assert pico.run_until_drawn()
        pico.run(1000)
        assert usb_is_open(pico) == opens
        assert pico.notes() == [], "the game took no held button for a press"
        tap(pico, "ok")
        assert pico.notes(), "the game runs, and has the buttons"
        if opens:
            pico.power_cycle()
            assert pico.run_until_drawn()
            assert not usb_is_open(pico)
