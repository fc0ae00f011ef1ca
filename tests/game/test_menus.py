"""What a guest chooses from, and reads afterwards."""

import pytest
from looking import lines, pictured, shown
from playing import FULL_TABLE, as_regulars, game, kiosk, start, stored, unlock

from exacto.draw.text import TICK, UNDO
from exacto.rules.deal import Deal
from exacto.rules.setup import PERSON, ROBOT
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player


def set_up(**options):
    simulator = start(**options)
    simulator.press("ok")
    return simulator, Player(simulator)


def test_an_animal_is_chosen_or_swapped_and_outlives_the_power():
    simulator, player = set_up(drawing=Drawing.ON_DEMAND)
    for key in (0, "Cat", "Cat", 1, "Cat", "Cat", "start"):
        player.open(key)
    as_regulars(simulator.power_on()).press("ok")
    faces = [name for name, _ in pictured(simulator) if name.startswith("small_face")]
    assert faces == ["small_face1", "small_face5"]


def test_players_join_and_leave_between_two_and_six():
    simulator, player = set_up()
    for _ in range(4):
        player.open("add")
    assert "add" not in simulator.screen.keys
    player.seat(5, ROBOT)
    for _ in range(4):
        player.open(1)
        player.open("leave")
    player.open(0)
    assert "leave" not in simulator.screen.keys
    simulator.press("back ok")
    assert (game(simulator).seats, game(simulator).setup.animals[:2]) == ([PERSON, ROBOT], [0, 5])


@pytest.mark.parametrize(
    ("key", "pictures"),
    [
        ("mode", ["turns", "closest"]),
        ("level", ["easy", "normal", "hard"]),
        ("ending", ["pile", "flag"]),
    ],
)
def test_each_choice_has_its_own_picture(key, pictures):
    simulator, player = set_up(drawing=Drawing.ON_DEMAND)
    for picture in pictures:
        assert picture in dict(pictured(simulator))
        player.open(key)


def test_the_tally_counts_rematches_outlives_the_power_and_ends_with_a_new_set_up():
    simulator, player = set_up(first_to=1)
    simulator.press("ok")
    wins = [0, 0]
    for played in range(3):
        if played == 2:
            simulator.power_on().press("ok")
        simulator.press("ok")
        wins[game(simulator).turn] += 1
        player.finish(Deal.answer)
        simulator.press("ok")
        figures = [int(words) for words, _ in lines(simulator) if words.isdigit()]
        assert figures[1::2] == wins if played else len(figures) == 2
        simulator.press("ok" if played < 2 else "back")
    simulator.press("ok ok")
    assert not any(game(simulator).setup.wins)


def test_the_chart_puts_short_misses_to_the_left_and_long_ones_to_the_right():
    simulator = start()
    player = Player(simulator)
    player.start_solo()
    player.finish(lambda deal: max(deal.untried(), key=lambda pair: deal.error(*pair)))
    player.wait_until(lambda: simulator.screen.done)
    simulator.press("ok")
    lefts = {words: left for words, (left, *_) in lines(simulator)}
    assert lefts["short"] < 120 < lefts["long"] and lefts["0"] < 120 < lefts["3"]


def test_the_top_ten_shows_every_entry_on_its_two_pages():
    simulator = start(scores=FULL_TABLE)
    Player(simulator).open("top_ten")
    first = shown(simulator)
    simulator.press("next")
    pages = [
        [points for _, points, _ in FULL_TABLE if str(points) in page]
        for page in (first, shown(simulator))
    ]
    assert pages == [[900, 899, 898], list(range(897, 890, -1))]


def test_how_to_play_opens_from_the_pause_and_leaves_the_game_as_it_was():
    simulator, player = set_up(drawing=Drawing.ON_DEMAND)
    simulator.press("ok ok")
    before, match = simulator.picture(), game(simulator)
    simulator.press("back")
    player.open("how_to")
    player.wait_until(lambda: not simulator.app.animation.running())
    simulator.press("ok ok wait:600")
    assert (game(simulator), simulator.picture()) == (match, before)


def test_how_to_play_hints_only_at_the_way_out():
    simulator, hints = start(), set()
    Player(simulator).open("how_to")
    while simulator.app.animation.running():
        simulator.run(100)
        hints |= {words for words, _ in lines(simulator) if len(words) == 1}
    assert hints == {"A", "B", UNDO, "+", "?"}


def test_the_attract_loop_says_what_it_is_at_every_moment_and_hints_at_nothing_else():
    simulator, player = kiosk(demo_after=5)
    player.wait_until(lambda: simulator.app.parts.attract.running)
    visited = set()
    while "menus.title" not in visited:
        visited.add(simulator.screen_name)
        at_the_foot = [words for words, (_, top, _, _) in lines(simulator) if top > 213]
        assert at_the_foot == ["Demo: push a button"], simulator.screen_name
        simulator.run(300)
    simulator.press("ok")
    assert len(visited) == 7 and "Demo" not in shown(simulator)


def test_back_cancels_a_name_and_the_wheel_rubs_out():
    simulator, player = kiosk(name="Dice")
    unlock(simulator)
    for way_out, name in (("back", "Dice"), (TICK, "Dicy")):
        player.open("name")
        player.type(UNDO + "y")
        simulator.press("back") if way_out == "back" else player.type(TICK)
        assert (simulator.screen_name, simulator.app.parts.settings["name"]) == (
            "staff.operator",
            name,
        )
    assert stored(simulator).settings["name"][0] == "Dicy"


@pytest.mark.parametrize(
    ("keys", "caption"),
    [(("play", "mode", "start"), "closest wins"), (("solo", "start"), "scores")],
)
def test_how_to_play_explains_the_game_that_is_paused(keys, caption):
    simulator = start()
    player = Player(simulator)
    for key in keys:
        player.open(key)
    simulator.press("back")
    player.open("how_to")
    player.wait_until(lambda: not simulator.app.animation.running())
    assert caption in shown(simulator)
