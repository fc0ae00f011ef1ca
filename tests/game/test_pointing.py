"""A pad goes the way that it is pushed."""

from itertools import product

import pytest
from looking import lines
from playing import as_regulars, at_first_turn, start
from slow import sampled

from exacto.devices import DOWN, LEFT, RIGHT, UP
from exacto.rules.deck import BOARDS, CIRCLES, LEVELS, DeckFile, points
from exacto.widgets.picker import that_way
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.simulator.player import Player

WAYS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}


def fronts(path):
    """Each way round, and in the cursor's order, which settles ties."""
    file = DeckFile(str(path))
    for level, index in product(range(len(LEVELS)), range(file.count)):
        deck = file.deck(level, index)
        for board, across, down in product(range(BOARDS), (1, -1), (1, -1)):
            mirrored = [(x * across, y * down) for x, y in points(deck, board)[:CIRCLES]]
            yield sorted(mirrored, key=lambda place: place[::-1])


@pytest.mark.parametrize(
    "path", sampled(sorted(BOARDS_DATA.iterdir()), always=3), ids=lambda path: path.name
)
def test_on_every_shipped_front_the_pad_goes_its_way_and_reaches_every_circle(path):
    for places in fronts(path):
        reach = [{at} for at in range(CIRCLES)]
        for at, (button, (across, down)) in product(range(CIRCLES), WAYS.items()):
            to = that_way(places, at, button)
            (x, y), (to_x, to_y) = places[at], places[to]
            assert to == at or (to_x - x) * across + (to_y - y) * down > 0
            reach[at].add(to)
        for _ in range(3):
            reach = [set().union(*(reach[to] for to in near)) for near in reach]
        assert all(len(near) == CIRCLES for near in reach), places


def test_a_circle_straight_ahead_beats_a_nearer_one_to_the_side():
    assert that_way([(0, 0), (10, 20), (50, 5)], 0, RIGHT) == 2
    assert that_way([(0, 0), (10, 20), (-50, 5)], 0, RIGHT) == 1
    assert that_way([(0, 0), (-10, 20)], 0, RIGHT) == 0


@pytest.mark.parametrize(
    ("word", "axis", "sign"), [("right", 0, 1), ("left", 0, -1), ("down", 1, 1)]
)
def test_the_first_push_never_goes_the_other_way(word, axis, sign):
    moves = []
    for seed in range(5, 11):
        simulator, _ = at_first_turn("pybadge", seed=seed)
        picker = simulator.screen.picker
        before = picker.places[picker.at]
        simulator.press(word)
        moves.append((picker.places[picker.at][axis] - before[axis]) * sign)
    assert min(moves) >= 0 < max(moves)


def test_in_a_menu_up_and_down_change_rows_and_in_a_list_they_step():
    simulator = start()
    simulator.press("right left ok up")
    assert simulator.screen.key == "add"
    simulator.press("left down")
    assert simulator.screen.key in ("level", "ending")
    simulator.press("back")
    Player(simulator).open("operator")
    simulator.press("down down up")
    assert simulator.screen.at == 1


@pytest.mark.parametrize("keys", ["", "ok", "ok ok ok", "ok ok ok ok", "ok ok back", "prev ok"])
def test_the_display_pack_names_the_buttons_that_move(keys):
    simulator = as_regulars(start("pico-display2"))
    simulator.press(keys)
    lefts = {words: left for words, (left, *_) in lines(simulator)}
    assert lefts["A"] < 160 < lefts["X"]
