"""A child who cannot read can tell a fit from a miss, and see why."""

from functools import partial

import numpy as np
import pytest
from playing import at_first_turn, each_size, game, lines, pictured, shown, start

from exacto.draw import colours
from exacto.rules.deal import Deal
from exacto.system import cues
from exacto_tools.dev.views import deuteranopia, sprites, wordless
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
    assert not any(name.startswith("mini") for name in seen)


@pytest.mark.parametrize(("pick", "words", "sign"), [(max, "too long", 1), (min, "too short", -1)])
def test_a_miss_lays_the_pair_beside_the_holes(pick, words, sign):
    simulator, player = drawn_turn("pico-display2", level="hard")
    deal, table = game(simulator).deal, simulator.app.parts.table()
    pair = pick(deal.untried(), key=lambda pair: deal.error(*pair))
    player.guess(pair)
    aside = [(name, x) for name, (x, _) in pictured(simulator) if x > table.back_x]
    holes = sorted(x for name, x in aside if name == "hole")
    circles = [x for name, x in aside if name.startswith("disc")]
    assert words in shown(simulator)
    assert circles[0] == holes[0] and (circles[1] - holes[1]) * sign > 0


def test_a_wide_miss_shows_both_circles_and_the_gap_between_hole_and_circle():
    simulator, player = drawn_turn("picosystem")
    table, pair = simulator.app.parts.table(), farthest_miss(game(simulator).deal)
    player.guess(pair)
    rings = [place for name, place in pictured(simulator) if name == "ring"]
    (hole,) = set(rings) - {table.circle(colour) for colour in pair}
    (circle,) = {table.circle(colour) for colour in pair} - set(rings)
    halfway = tuple((one + other) // 2 for one, other in zip(hole, circle, strict=True))
    red, green, _ = simulator.picture().getpixel(halfway)
    assert red > 240 > 120 > green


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
    assert len(set(path)) > 15 and path[-1] == bar.score_at(winner)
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
        assert after.getpixel(rim) == before.getpixel((table.back_middle, table.top + 1))
    assert "Run over" not in shown(simulator)


@each_size
def test_misses_are_listed_at_the_hand_over_and_nothing_lies_on_the_back(device):
    simulator, player = drawn_turn(device)
    table, missed = simulator.app.parts.table(), []
    for _ in range(5):
        missed += sorted(pair := nearest_miss(game(simulator).deal))
        player.guess(pair)
        simulator.press("ok wait:500")
        listed = [int(name[4:]) for name in names(simulator) if name.startswith("mini")]
        simulator.press("ok")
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
