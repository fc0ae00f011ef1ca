"""A child who cannot read can tell a fit from a miss, and see why."""

from functools import partial
from math import dist

import numpy as np
import pytest
from looking import lines, pictured, rgb565, shown
from playing import at_first_turn, each_size, game, start

from exacto.draw import colours
from exacto.rules.deal import Deal
from exacto.system import cues
from exacto_tools.dev.views import deuteranopia, sprites, wordless
from exacto_tools.devices.rgb565 import to_image
from exacto_tools.payload.art import drawings, icons
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, farthest_miss, nearest_miss

drawn_turn = partial(at_first_turn, drawing=Drawing.ON_DEMAND)


def names(simulator):
    return [name for name, _ in pictured(simulator)]


def test_no_circle_has_a_symbol_that_looks_like_a_verdict():
    pictures = drawings((320, 240))
    size = len(pictures["disc0"].pixels)
    for verdict in (icons.cross, icons.tick):
        sign = np.pad(verdict(size - 2 * (size // 5)).pixels > 0, size // 5)
        for colour, name in enumerate(colours.NAMES):
            symbol = pictures[f"disc{colour}"].pixels > 1
            assert (symbol & sign).sum() / (symbol | sign).sum() < 0.6, name


@each_size
@pytest.mark.parametrize("choose", [Deal.answer, nearest_miss, farthest_miss])
def test_a_fit_has_a_tick_and_paws_and_a_miss_has_a_cross(device, choose):
    simulator, player = drawn_turn(device)
    player.guess(choose(game(simulator).deal))
    seen, fits = names(simulator), choose is Deal.answer
    assert ("tick" in seen, "paw" in seen) == (fits, fits)
    assert any(name.endswith("cross") for name in seen) != fits


def test_a_wide_miss_shows_the_circle_that_the_back_hides_and_the_gap_to_its_hole():
    simulator, player = drawn_turn("pico-display2")
    deal, table = game(simulator).deal, simulator.app.parts.table()
    pair = min(deal.untried(), key=lambda pair: deal.error(*pair))
    player.guess(pair)
    hole, colour = max(zip(table.landed, pair, strict=True), key=lambda one: gap(table, *one))
    (x, y), picture = table.circle(colour), simulator.picture()
    rim = [picture.getpixel((x + across, y + table.radius - 2)) for across in (0, 1)]
    assert sorted(rim) == sorted(map(on_the_panel, (colours.BACK, colours.CIRCLES[colour])))
    dots = [place for name, place in pictured(simulator) if name == "dot"]
    on_the_way = [at for at in dots if dist(hole, at) + dist(at, (x, y)) < dist(hole, (x, y)) + 1]
    assert len(on_the_way) > 1 and "too short" in shown(simulator)


def gap(table, hole, colour):
    return dist(hole, table.circle(colour))


def on_the_panel(colour):
    return to_image(np.array([[rgb565(colour)]], np.uint16)).getpixel((0, 0))


@each_size
def test_the_won_board_travels_to_the_score_which_only_then_changes(device):
    simulator, player = drawn_turn(device, players=6)
    winner, bar = game(simulator).turn, simulator.app.parts.table().bar
    player.name(game(simulator).deal.answer())
    player.wait_until(lambda: simulator.app.parts.ui.cues.cue is cues.HIT)
    size, path = drawings(simulator.info.screen)["board"].pixels.shape, []
    while bar.scores[winner].codes == b"0":
        simulator.run(30)
        for grid, x, y in sprites(simulator.device.display.root_group):
            if (grid.tile_height, grid.tile_width) == size:
                path.append((x + size[1] // 2, y + size[0] // 2))
    assert len(set(path)) > 10 and path[-1] == bar.score_at(winner)
    assert simulator.app.parts.ui.cues.cue is cues.SCORE


@pytest.mark.parametrize("choose", [Deal.answer, nearest_miss, farthest_miss])
def test_ok_hurries_to_the_same_picture_and_never_skips_it(choose):
    results = []
    for hurry in ("", "ok ok"):
        simulator, player = drawn_turn("pybadge")
        player.name(choose(game(simulator).deal))
        began = simulator.device.uptime
        simulator.press(hurry)
        player.wait_until(lambda simulator=simulator: simulator.screen.done)
        results.append((simulator.device.uptime - began, simulator.picture()))
    (patient_ms, patient), (hurried_ms, hurried) = results
    assert hurried == patient and hurried_ms <= 500 < patient_ms / 2


def test_the_winners_screen_moves_and_then_rests():
    simulator, player = drawn_turn("pybadge", first_to=1)
    player.finish(Deal.answer)
    frames = set()
    for _ in range(20):
        simulator.run(130)
        frames.add(simulator.picture().tobytes())
    assert len(frames) > 12
    player.wait_until(lambda: not simulator.app.animation.running(), 15_000)


def test_a_run_ends_with_the_right_pair_showing_through_the_holes():
    simulator = start(drawing=Drawing.ON_DEMAND)
    player = Player(simulator)
    player.start_solo()
    table, before = simulator.app.parts.table(), simulator.picture()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    after = simulator.picture()
    for x, y in map(table.circle, game(simulator).deal.answer()):
        middle, rim = (x - 4, y - 4, x + 5, y + 5), (x, y + table.radius + 1)
        assert after.crop(middle) == before.crop(middle)
        assert after.getpixel(rim) == before.getpixel((table.back_middle, table.top + 5))
    assert "Run over" not in shown(simulator)


@each_size
def test_misses_are_listed_with_the_result_and_nothing_lies_on_the_back(device):
    simulator, player = drawn_turn(device)
    table, missed = simulator.app.parts.table(), []
    sheet = simulator.app.parts.ui.art.kept["minis"][0]
    for _ in range(5):
        missed += sorted(pair := nearest_miss(game(simulator).deal))
        player.guess(pair)
        rows = [one for one, _, _ in sprites(simulator.app.parts.ui.root) if one.bitmap is sheet]
        listed = [row[at] for row in rows for at in range(row.width) if row[at] < 8]
        player.move_on()
    assert listed == missed
    inside = (table.back_x + 7, table.top + 7, *np.add(table.board, (table.back_x, table.top)) - 7)
    assert len(simulator.picture().crop(inside).getcolors()) == 2


@each_size
@pytest.mark.parametrize("first_to", [0, 7])
def test_six_players_and_the_round_each_have_room_in_the_top_bar(device, first_to):
    simulator, _ = drawn_turn(device, players=6, first_to=first_to)
    metrics = simulator.app.parts.ui.metrics
    half, gap = metrics.small_face // 2, metrics.unit
    faces = [x for name, (x, _) in pictured(simulator) if name.startswith("small_face")]
    texts = [box for _, box in lines(simulator) if box[1] < metrics.bar // 2]
    assert (len(faces), len(texts)) == (6, 7)
    for face, (left, _, right, _), (beyond, *_) in zip(faces, texts, texts[1:], strict=False):
        assert face + half <= left and right + gap <= beyond
    for (_, _, right, _), face in zip(texts, faces[1:], strict=False):
        assert right + 2 * gap <= face - half


def test_the_gallerys_views_drop_the_words_and_the_red_green_axis():
    simulator, _ = drawn_turn("pybadge")
    plain, unread = np.asarray(simulator.picture()), np.asarray(wordless(simulator))
    changed = (plain != unread).any(axis=2).nonzero()[0]
    assert changed.min() > 128 - 14, "only the colour's name"
    red, green, _ = np.asarray(deuteranopia(simulator)).astype(int).transpose(2, 0, 1)
    assert abs(red - green).max() < 8


def test_the_podium_shows_each_players_boards_and_no_places():
    simulator, player = drawn_turn(first_to=2)
    first = game(simulator).turn
    player.finish(
        lambda deal: (Deal.answer if game(simulator).turn == first else nearest_miss)(deal)
    )
    steps = sorted((box[1], words) for words, box in lines(simulator) if words.isdigit())
    assert [words for _, words in steps] == ["2", "0"]


def test_two_winners_each_have_their_own_paws():
    simulator, player = drawn_turn()
    while game(simulator).round < 14:
        simulator.session.guess(*game(simulator).deal.answer())
    simulator.press("back back")
    player.finish(Deal.answer)
    size = drawings(simulator.info.screen)["paw"].pixels.shape
    found = sprites(simulator.device.display.root_group)
    paws = [one for one, _, _ in found if (one.tile_height, one.tile_width) == size]
    assert {paw.pixel_shader[1] for paw in paws} == set(colours.PLAYERS[:2])
