"""A click or a touch does what the thing under it shows."""

import pytest
from looking import lines, middle_of, shown
from playing import FULL_TABLE, as_regulars, at_first_turn, game, start

from exacto.draw.text import AFTER, BEFORE
from exacto.rules.deal import Deal
from exacto.system.taps import CALM_MS
from exacto_tools.devices.keys import Tap, Wait
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player


def tap(simulator, place):
    simulator.play([Wait(CALM_MS), Tap(*place)])


def test_clicks_pick_a_circle_let_it_go_and_name_a_pair():
    simulator, _ = at_first_turn("pybadge", seed=7)
    picker = simulator.screen.picker
    table, (one, other) = simulator.app.parts.table(), game(simulator).deal.answer()
    for place, first in (
        (table.hole(0), None),
        (table.circle(one), one),
        (table.circle(one), None),
    ):
        tap(simulator, place)
        assert picker.first == first
    for colour in (one, other):
        tap(simulator, table.circle(colour))
    assert simulator.screen.guess.right


def test_clicks_alone_reach_the_first_turn():
    simulator = start()
    tap(simulator, simulator.menu.places[0])
    for key in ("level", "start"):
        tap(simulator, simulator.screen.places[simulator.screen.keys.index(key)])
    simulator.press("wait:400")
    tap(simulator, (0, 0))
    assert (simulator.screen_name, game(simulator).level) == ("play.turn", 1)


def tap_words(simulator, words):
    tap(simulator, middle_of(simulator, words))


@pytest.mark.parametrize("device", ["pybadge", "pico-display2"])
def test_the_ends_of_the_bottom_bar_are_back_and_ok(device):
    simulator, _ = at_first_turn(device)
    width, height = simulator.info.screen
    tap(simulator, (4, height - 4))
    assert simulator.screen_name == "play.pause"
    tap(simulator, (width - 4, height - 4))
    assert simulator.screen_name == "play.turn"


@pytest.mark.parametrize(
    ("device", "keys"),
    [
        pytest.param("pybadge", "", id="title"),
        pytest.param("pybadge", "ok", id="set-up"),
        pytest.param("pybadge", "ok ok ok", id="first circle"),
        pytest.param("pybadge", "ok ok ok ok", id="second circle"),
        pytest.param("pico-display2", "ok ok ok ok", id="second circle, with no pad"),
        pytest.param("pico-display2", "prev ok", id="list, with no pad"),
    ],
)
def test_the_arrows_in_the_bottom_bar_are_previous_and_next(device, keys):
    """French has colours so long that an arrow reaches the end of the bar where OK is."""
    tapped, pressed = (start(device, drawing=Drawing.ON_DEMAND, language="fr") for _ in range(2))
    for simulator in (tapped, pressed):
        as_regulars(simulator).press(keys)
    for arrow, button in ((AFTER, "next"), (BEFORE, "prev"), (BEFORE, "prev")):
        before = pressed.picture()
        tap_words(tapped, arrow)
        pressed.press(button)
        assert tapped.picture() == pressed.picture() != before


def test_a_row_of_a_list_is_chosen_and_its_page_number_turns_the_page():
    simulator = start()
    Player(simulator).open("language")
    tap_words(simulator, "Deutsch")
    assert simulator.app.parts.settings["language"] == "de"
    Player(simulator).open("operator")
    pages = simulator.screen.keys[::6]
    for number in (*range(1, len(pages) + 1), 1):
        tap_words(simulator, f"{number}/{len(pages)}")
    assert simulator.screen.keys[simulator.screen.at] == pages[1]


def test_a_tap_on_a_letter_of_the_wheel_enters_that_letter():
    simulator = start()
    for key in ("operator", "pin"):
        Player(simulator).open(key)
    for words in ("2", "0", AFTER, AFTER, "4"):
        tap_words(simulator, words)
    tap(simulator, (120, 0))
    assert simulator.screen.typed == "204"


@pytest.mark.parametrize("device", ["pybadge", "pico-display2"])
@pytest.mark.parametrize("across", [0, 0.5, 0.99])
def test_the_words_that_say_what_ok_does_can_be_tapped_all_over(device, across):
    def tap_across(words):
        left, top, right, bottom = dict(lines(simulator))[words]
        tap(simulator, (int(left + across * (right - left)), (top + bottom) // 2))

    simulator = as_regulars(start(device, first_to=1))
    for words in ("Play", "Start"):
        tap_across(words)
    assert simulator.screen_name == "play.handover"
    player = Player(simulator)
    player.move_on()
    player.finish(Deal.answer)
    player.press_on()
    tap_across("Rematch")
    assert simulator.screen_name == "play.handover"


def test_a_stray_tap_on_the_final_scores_turns_the_page_and_starts_no_rematch():
    simulator, player = at_first_turn(first_to=1)
    player.finish(Deal.answer)
    visited = []
    for _ in range(3):
        tap(simulator, (120, 120))
        visited.append(simulator.screen_name)
    assert visited == ["play.standings", "play.your_eye", "play.standings"]


def test_the_top_ten_turns_its_page():
    simulator = start(scores=FULL_TABLE)
    Player(simulator).open("top_ten")
    assert "891" not in shown(simulator)
    tap(simulator, (120, 120))
    assert "891" in shown(simulator)


def test_a_tap_picks_nothing_while_the_boards_are_being_laid():
    simulator = start()
    Player(simulator).open("solo")
    simulator.press("ok")
    simulator.play([Wait(CALM_MS - 100), Tap(200, 120, 10)])
    simulator.press("wait:600")
    assert simulator.screen.picker.first is None
