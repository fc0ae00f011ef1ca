"""The back is laid on the front whole, with both holes in view and no word covered."""

import math
from itertools import product

import numpy as np
import pytest
from looking import pictured, pixels, rgb565
from playing import at_first_turn, each_size, game, start

from exacto.draw import back, colours
from exacto.draw.lay_on import landing
from exacto.rules.deal import Deal, Guess
from exacto.rules.match import Match
from exacto.rules.setup import Setup
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, farthest_miss, nearest_miss


def shortest(deal):
    return min(deal.untried(), key=lambda pair: deal.error(*pair))


@pytest.mark.parametrize("aspect", [1, 1.2])
@pytest.mark.parametrize("onto", [(60, 0), (0, 60), (0, -60), (36, 48), (48, -36)])
def test_the_back_keeps_its_size_its_edge_and_its_round_corners_at_any_turn(onto, aspect):
    """`onto` is on the glass. The holes are about the middle, so either way round will do."""
    simulator, _ = at_first_turn(drawing=Drawing.ON_DEMAND)
    ui, table = simulator.app.parts.ui, simulator.app.parts.table()
    (width, height), metrics, landed = table.board, ui.metrics, (100, 120)
    table.deal.holes = [(width // 2 - 30, height // 2), (width // 2 + 30, height // 2)]
    table.deal.aspect = round(1000 * aspect)
    scene = ui.scene()
    far = (landed[0] + onto[0], landed[1] + round(onto[1] / aspect))
    list(back.cover(scene.group, table, [landed, far]))
    ui.show(scene)
    frame = pixels(simulator)

    y, x = np.indices(frame.shape)
    turned = (x - landed[0] + 1j * (y - landed[1]) * aspect) / (complex(*onto) / 60) - 30
    from_side, from_end = width / 2 - abs(turned.real), height / 2 - abs(turned.imag) / aspect
    inset, to_corner = np.minimum(from_side, from_end), np.maximum(from_side, from_end)
    between_bars = (metrics.bar <= y) & (y < metrics.bottom_bar)
    on_a_side = between_bars & (to_corner > metrics.corner)
    assert (frame[on_a_side & (inset > metrics.edge + 2)] == rgb565(colours.BACK)).all()
    edge = frame[on_a_side & (abs(inset - metrics.edge / 2) < 0.5)]
    assert (edge == rgb565(colours.BACK_EDGE)).mean() > 0.8
    assert not frame[(inset < -2) | ~between_bars | (to_corner < 0.5)].any()


@pytest.mark.parametrize("device", ["pybadge", "pico-display", "picosystem", "pico-display2"])
def test_whatever_is_named_both_holes_land_on_the_front_as_far_apart_as_they_were(device):
    simulator = start(device)
    table, file = simulator.app.parts.table(), simulator.session.decks()
    corner, on_their_circle = np.array((table.front_x, table.top)), []
    for seed, level in product(range(20), range(3)):
        deal = table.deal = Match(file, seed, Setup([0, 0], level)).deal
        for pair in deal.untried():
            holes = landing(table, Guess(deal, 0, *pair, deal.error(*pair)))
            assert (holes - corner > table.radius).all()
            assert (holes - corner < np.array(table.board) - table.radius - 1).all()
            across, down = np.subtract(*holes)
            apart = math.hypot(across, down * deal.aspect / 1000)
            assert apart == pytest.approx(deal.span / 64, abs=1.1)
            on_their_circle.append(any(map(tuple.__eq__, holes, map(table.circle, pair))))
    assert np.mean(on_their_circle) > 0.75


@each_size
@pytest.mark.parametrize("choose", [Deal.answer, nearest_miss, farthest_miss, shortest])
def test_every_result_has_the_back_and_two_holes_that_nothing_covers(device, choose):
    simulator, player = at_first_turn(device, drawing=Drawing.ON_DEMAND)
    table = simulator.app.parts.table()
    player.guess(choose(game(simulator).deal))
    frame, (width, height) = pixels(simulator), table.board
    assert (frame[:, : table.back_x] == rgb565(colours.BACK)).sum() > width * height / 5
    assert (frame == rgb565(colours.BACK_EDGE)).sum() > height / 2
    for x, y in table.landed:
        assert frame[y, x] not in map(rgb565, (colours.BACK, colours.PANEL, colours.BLACK))


@pytest.mark.parametrize("seed", range(12))
def test_no_ring_ever_crosses_a_bar_or_the_screens_edge(seed):
    simulator = start("pybadge", seed, Drawing.ON_DEMAND)
    simulator.press("ok ok ok")
    table, metrics = simulator.app.parts.table(), simulator.app.parts.ui.metrics
    Player(simulator).name(shortest(game(simulator).deal))
    rings, reach = set(), table.radius + 3
    for _ in range(8):
        simulator.run(90)
        rings |= {place for name, place in pictured(simulator) if name == "ring"}
    assert len(rings) > 6
    for x, y in rings:
        assert reach <= x < metrics.width - reach
        assert metrics.bar + reach <= y < metrics.bottom_bar - reach
