"""What reaches the panel."""

import io
import math
import random
import subprocess
import sys

import numpy as np
import pytest
from looking import pixels, rgb565, shown
from playing import SIZES, each_size, game, start
from slow import sampled

from exacto.draw import colours
from exacto.draw.bare_text import bare_line
from exacto.draw.letters import FIRST_CODE
from exacto.draw.metrics import Metrics
from exacto.draw.text import LEFT
from exacto.system.flow import Go
from exacto_tools.dev.tour.errors import errors
from exacto_tools.devices import keys
from exacto_tools.payload.art import font, pieces
from exacto_tools.payload.words.likenesses import IN_THE_FONT
from exacto_tools.simulator.blinka import blinkas_readinto, displayio
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, nearest_miss


def disc(frame, centre, diameter):
    y, x = np.indices(frame.shape)
    return (x - centre[0]) ** 2 + (y - centre[1]) ** 2 <= (diameter / 2) ** 2


def reveal(device, seed, choose):
    """The frame before the guess and after it, and the named circles' centres."""
    simulator = start(device, seed, Drawing.ON_DEMAND, level="hard")
    simulator.press("ok ok ok")
    table, pair = simulator.app.parts.table(), choose(game(simulator).deal)
    before = pixels(simulator)
    Player(simulator).guess(pair)
    return simulator, table, before, pixels(simulator), [table.circle(colour) for colour in pair]


def loupe_glass(frame, table):
    metrics = table.art.metrics
    above_plates = table.board[1] - metrics.next_plate - metrics.tried_plate(table.radius)
    centre = (table.back_middle - 0.5, table.top + above_plates // 2 - 0.5)
    return frame[disc(frame, centre, table.art.load("magnified0")[0].width * metrics.unit)]


@each_size
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_right_answer_fills_both_holes_exactly(device, seed):
    simulator, table, before, after, centres = reveal(device, seed, lambda deal: deal.answer())
    across = 2 * table.radius + 1
    for centre in centres:
        hole = disc(after, centre, across)
        rim = disc(after, centre, across + 4) & ~hole
        assert (after[hole] == before[hole]).all()
        assert (after[rim] == rgb565(colours.BACK)).all()
    assert "EXACTO!" in shown(simulator)
    assert rgb565(colours.GOOD) in after[:, table.back_x :]


@each_size
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_closest_wrong_answer_leaves_a_sliver(device, seed):
    simulator, table, _, after, centres = reveal(device, seed, nearest_miss)
    across = 2 * table.radius + 1
    rim = [rgb565(colour) for colour in pieces.ring(table.radius).palette]
    shares = []
    for centre, hole in zip(centres, table.landed, strict=True):
        # The share of a circle that a hole of its own size hides when they are `off` apart.
        off = min(1, math.dist(centre, hole) / across)
        shares.append(1 - 2 / math.pi * (math.acos(off) - off * math.sqrt(1 - off**2)))
        covered = np.isin(after[disc(after, centre, across)], rim).mean()
        assert covered == pytest.approx(shares[-1], abs=0.08)
    assert sum(shares) > 0.12
    assert (loupe_glass(after, table) == rgb565(colours.FRONT)).mean() >= max(shares) - 0.1
    assert "mm too" in shown(simulator)


@pytest.mark.parametrize("device", sampled(SIZES))
def test_partial_redraws_leave_the_same_picture_as_a_whole_one(device):
    simulator = start(device, drawing=Drawing.LIVE, players=6)
    player = Player(simulator)

    def check():
        piecemeal = pixels(simulator)
        simulator.device.display.redraw()
        assert (piecemeal == pixels(simulator)).all(), simulator.screen_name

    for word in keys.parse("next prev ok prev ok up down next ok ok next ok down back"):
        simulator.play([word])
        check()
    for pair in (nearest_miss(game(simulator).deal), game(simulator).deal.answer()):
        player.name(pair)
        simulator.press("wait:500")
        check()
        player.wait_until(lambda: simulator.screen.done)
        check()
        player.move_on()
        check()
    sent = simulator.device.panel.bytes_sent
    simulator.run(3000)
    assert simulator.device.panel.bytes_sent == sent


@pytest.mark.parametrize(
    ("stop", "message"),
    [
        ("error-deck-missing", "deck file is missing"),
        ("error-deck-cut", "deck file is cut short"),
        ("error-deck-damaged", "deck file is damaged"),
        ("error-deck-newer", "newer than this game"),
        ("error-deck-screen", "screen, not 160x128. Install the game again"),
        ("error-setting", "EXACTO_WARN_AFTER must be 15 to 3600"),
    ],
)
def test_trouble_is_named_on_the_screen(stop, message):
    simulator = Simulator("pybadge", drawing=Drawing.NONE)
    assert stop in errors(simulator, Player(simulator))
    assert message in shown(simulator)


@pytest.mark.parametrize("line", ["EXACTO_PIN: 4821", "EXACTO_PIN4821 = 1", "EXACTO_PIN = 4821,"])
def test_a_notice_never_shows_the_pin(line):
    simulator = Simulator("pybadge", drawing=Drawing.NONE)
    (simulator.drive / "settings.toml").write_text(f"EXACTO_KIOSK = 1\n{line}\n")
    assert "EXACTO_PIN" in shown(simulator.power_on()) and "4821" not in shown(simulator)


def test_no_text_can_stop_the_drawing():
    simulator = start()
    simulator.app.open(Go("menus.notice", "\0\x7f", ["N°1 喫茶 🎲"]))
    assert shown(simulator).startswith("?? N°1 ?? ?")


def test_the_cause_of_a_stop_is_drawn_with_no_art_and_no_built_in_font(monkeypatch):
    monkeypatch.setitem(sys.modules, "terminalio", None)  # as on a Japanese PyBadge
    simulator = Simulator("pybadge")
    (simulator.drive / "boards_data/160x128.art").unlink()
    lit = pixels(simulator.power_on()) > 0
    letters = font.sheet(Metrics(160, 128)).pixels > 0
    for row, words in ((0, "Exacto has stopped."), (2, "FileNotFoundError:")):
        assert (lit[4 + 12 * row :, 4:][:9, : 6 * len(words)] == written(letters, words)).all()


def written(letters, words):
    return np.hstack([letters[:, 6 * (ord(letter) - FIRST_CODE) :][:, :6] for letter in words])


def test_the_bare_font_has_the_games_own_letters():
    words = "".join(map(chr, range(32, 127))) + IN_THE_FONT
    simulator = start("pybadge", drawing=Drawing.ON_DEMAND)
    for at in range(0, len(words), 25):
        line, scene = words[at : at + 25], simulator.app.parts.ui.scene()
        scene.text(line, 0, 6, align=LEFT)
        simulator.app.parts.ui.show(scene)
        bitmap = bare_line(line)
        dots = [[bitmap[x, y] > 0 for x in range(bitmap.width)] for y in range(bitmap.height)]
        assert (dots == (pixels(simulator) > 0)[: bitmap.height, : bitmap.width]).all(), line


def test_the_simulator_refuses_what_circuitpython_refuses():
    import bitmaptools

    bitmap = displayio.Bitmap(4, 4, 2)
    grid = displayio.TileGrid(bitmap, pixel_shader=displayio.Palette(2), tile_width=2)
    for refused in (
        lambda: bitmap.__setitem__((4, 0), 1),
        lambda: bitmap.__setitem__((0, 0), 2),
        lambda: bitmap[0, -1],
        lambda: bitmap.fill(2),
        lambda: grid.__setitem__(0, 2),
        lambda: bitmaptools.fill_region(bitmap, 0, 0, 5, 1, 1),
        lambda: bitmaptools.blit(bitmap, bitmap, -1, 0),
        lambda: bitmaptools.blit(bitmap, displayio.Bitmap(1, 1, 16), 0, 0),
        lambda: setattr(displayio.Group(), "score", 1),
    ):
        with pytest.raises((ValueError, AttributeError)):
            refused()


@pytest.mark.parametrize("width", [1, 7, 32, 45])
@pytest.mark.parametrize("colours", [2, 4, 16, 256])
@pytest.mark.parametrize("bits", [1, 2, 4, 8])
def test_a_picture_is_read_as_blinka_reads_it(bits, colours, width):
    import bitmaptools

    def read_by(readinto):
        bitmap, file = displayio.Bitmap(width, 3, colours), io.BytesIO(noise)
        readinto(bitmap, file, bits)
        return [bitmap[at] for at in range(3 * width)], file.tell()

    noise = random.Random(1).randbytes(200)
    assert read_by(bitmaptools.readinto) == read_by(blinkas_readinto)
    with pytest.raises(EOFError):
        bitmaptools.readinto(displayio.Bitmap(width, 3, colours), io.BytesIO(b"\0\0"), bits)


@pytest.mark.parametrize(
    "first", ["exacto.draw.scene", "exacto.parts", "exacto_tools.simulator.player"]
)
def test_blinka_is_quiet_and_strict_whatever_is_imported_first(first):
    program = f"""
import {first}, exacto_tools.simulator.machine, displayio
try:
    displayio.Bitmap(1, 1, 2).fill(2)
except ValueError:
    print("refused")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("refused\n", "")
