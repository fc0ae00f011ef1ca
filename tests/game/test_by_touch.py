"""A touch screen with no buttons: every screen, its targets, and what counts as a tap."""

from dataclasses import replace
from itertools import combinations

import pytest
from looking import lines, middle_of, pictured, shown
from playing import PIN, as_regulars, game, start

from exacto.devices import TAP
from exacto.rules.deal import Deal
from exacto.system.taps import CALM_MS
from exacto_tools.dev import tour
from exacto_tools.dev.tour.extremes import every_state
from exacto_tools.devices import catalogue, keys
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.web.views import TABLE, views

SMALLEST = "pyportal"  # the Pynt's glass
LARGEST = "pyportal-titano"


def at_first_turn(device=SMALLEST, **options):
    simulator = as_regulars(start(device, **options))
    player = Player(simulator)
    player.press("ok ok ok")
    player.wait_until(lambda: not simulator.drops_taps)
    return simulator, player


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


def faults_of_targets(simulator):
    """The circles share the room between them: each tap goes to the nearest."""
    targets, (width, height) = simulator.app.parts.ui.targets, simulator.info.screen
    mm = min(simulator.info.glass_mm) / width
    boxes = [(button, box) for button, *box in targets.page + targets.bar]
    has_circles = simulator.screen_name == "play.turn"
    # A name has too many letters for seven keys a row.
    least_mm = 6 if simulator.screen_name == "staff.rename" else 7
    for button, (left, top, across, down) in boxes:
        if round(min(across, down) * mm, 1) < least_mm - 0.1:  # a row's keys differ by a pixel
            yield f"{button} is {across}x{down}"
        is_on_screen = 0 <= left <= width - across and 0 <= top <= height - down
        if not (is_on_screen or (has_circles and button >= TAP)):
            yield f"{button} leaves the screen"
    for (button, one), (other_button, other) in combinations(boxes, 2):
        if overlap(one, other) and not (has_circles and min(button, other_button) >= TAP):
            yield f"{button} overlaps {other_button}"


@pytest.mark.parametrize(("device", "language"), [(SMALLEST, "fr"), (LARGEST, "de")])
def test_every_screen_is_reached_by_taps_alone_and_its_targets_suit_a_finger(device, language):
    info = catalogue.device(device)
    info = replace(info, features=info.features + ("calendar",) * (device == LARGEST))
    simulator, visited, faults = Simulator(info, seed=1, drawing=Drawing.NONE), set(), set()
    simulator.step_ms = 20
    play = simulator.play

    def look_and_play(steps):
        if simulator.firmware.app:
            visited.add(name := simulator.screen_name)
            faults.update(f"{name}: {fault}" for fault in faults_of_targets(simulator))
            assert not [name for name in simulator.app.parts.ui.art.kept if "key" in name]
        play(steps)

    simulator.play = look_and_play
    for _ in every_state(simulator, language):
        simulator.play([])
    assert visited == tour.screen_names(info)
    assert sorted(faults) == []
    assert {type(step) for step in simulator.played} == {keys.Tap, keys.Wait}


def test_the_keyboard_alone_reaches_every_screen_of_the_sites_table():
    simulator, visited = Simulator(views()[TABLE], seed=1, drawing=Drawing.NONE), set()
    simulator.step_ms = 20
    tour.prepare(simulator)
    player = Player(simulator.power_on(), by_keys=True)

    def type_on_the_keyboard(letters):
        for letter in letters:
            player.wait_until(lambda: not simulator.drops_presses)
            simulator.device.type(letter)
            simulator.run(100)
        if simulator.screen_name == "play.initials":  # the tour takes the third from the cursor
            simulator.press("next")

    player.type = type_on_the_keyboard
    for leg in (tour.arrival, *tour.LEGS):
        visited.update(simulator.screen_name for _ in leg(simulator, player))
    assert tour.screen_names(simulator.info) - visited == {"play.still_there"}  # a kiosk's
    assert {type(step) for step in simulator.played} == {keys.Hold, keys.Wait}


def test_every_named_touch_device_has_a_screen_that_the_tour_covers():
    covered = [catalogue.device(name) for name in (SMALLEST, LARGEST)]
    for device in catalogue.devices().values():
        if "touch" in device.features:
            assert any(
                one.screen == device.screen and min(one.glass_mm) <= min(device.glass_mm)
                for one in covered
            )


def test_a_turn_is_two_taps_and_one_to_go_on():
    simulator, player = at_first_turn()
    for choose in (nearest_miss, Deal.answer, Deal.answer):
        simulator.played.clear()
        before = game(simulator).turn
        player.guess(choose(game(simulator).deal))
        player.move_on()
        assert sum(isinstance(step, keys.Tap) for step in simulator.played) == 3
        assert (simulator.screen_name, game(simulator).turn) == ("play.turn", 1 - before)


def test_a_tap_near_a_circle_goes_to_the_nearest():
    simulator, _ = at_first_turn()
    picker, radius = simulator.screen.picker, simulator.app.parts.table().radius
    for at, (x, y) in enumerate(picker.places):
        tap = complex(x + radius + 4, y)
        nearest = min(range(8), key=lambda one: abs(complex(*picker.places[one]) - tap))
        simulator.play([keys.Tap(x + radius + 4, y)])
        assert picker.first == picker.colours[nearest], at
        simulator.play([keys.Tap(*picker.places[nearest])])
        assert picker.first is None


@pytest.mark.parametrize("device", [SMALLEST, "pybadge"])
@pytest.mark.parametrize("ends_on", ["another circle", "the back"])
def test_a_swipe_that_starts_on_a_circle_does_nothing(device, ends_on):
    simulator, player = at_first_turn(device)
    picker, finger = simulator.screen.picker, simulator.device.touch
    player.pick(picker.colours[0])
    end = picker.places[7] if ends_on == "another circle" else simulator.app.parts.table().hole(0)
    for landed, place in ((True, picker.places[3]), (False, end)):
        finger.set_finger(landed, *place)
        simulator.run(100)
    assert (picker.first, game(simulator).guesses) == (picker.colours[0], 0)


def test_a_tap_counts_when_the_finger_lifts():
    simulator, _ = at_first_turn()
    picker, finger = simulator.screen.picker, simulator.device.touch
    x, y = picker.places[2]
    finger.set_finger(True, x, y)
    simulator.run(1000)
    assert picker.first is None
    finger.set_finger(False, x + 3, y - 3)
    simulator.run(10)
    assert picker.first == picker.colours[2]


@pytest.mark.parametrize("device", [SMALLEST, "picosystem"])
@pytest.mark.parametrize("key", ["play", "language", "operator"])
def test_the_second_half_of_a_double_tap_does_not_act_on_the_next_screen(device, key):
    once, twice = (start(device, drawing=Drawing.ON_DEMAND) for _ in range(2))
    width, height = once.info.screen
    first = keys.Tap(*once.menu.places[once.menu.keys.index(key)])
    once.play([keys.Wait(CALM_MS), first, keys.Wait(600)])
    twice.play([keys.Wait(CALM_MS), first])
    for x, y in ((first.x, first.y), (width // 3, height // 3)):
        twice.play([keys.Tap(x, y, 40)])
    twice.press("wait:400")
    assert once.screen_name != "menus.title"
    assert twice.picture() == once.picture()


@pytest.mark.parametrize("device", [SMALLEST, "picosystem"])
def test_a_double_tap_on_a_circle_at_a_hand_over_picks_nothing(device):
    simulator = as_regulars(start(device))
    Player(simulator).press("ok ok wait:800")
    tap = keys.Tap(*simulator.app.parts.table().circle(0), 40)
    simulator.play([tap, tap])
    assert (simulator.screen_name, simulator.screen.picker.first) == ("play.turn", None)


def test_a_finger_that_was_down_when_the_screen_changed_does_nothing_as_it_lifts():
    simulator = as_regulars(start(SMALLEST))
    Player(simulator).press("ok ok wait:800")
    place = simulator.app.parts.table().circle(0)
    simulator.device.touch.set_finger(True, *place)
    simulator.press("wait:50 ok wait:1000")
    simulator.device.touch.set_finger(False, *place)
    simulator.run(50)
    assert (simulator.screen_name, simulator.screen.picker.first) == ("play.turn", None)


@pytest.mark.parametrize("device", [SMALLEST, "pybadge"])
@pytest.mark.parametrize(
    ("label", "leads_to"), [("Carry on", "play.handover"), ("New game", "menus.new_match")]
)
def test_both_ways_on_from_a_paused_game_show_their_labels(device, label, leads_to):
    simulator, player = at_first_turn(device)
    player.press("back")
    for key in ("quit", "play"):
        player.open(key)
    x, y = simulator.screen.places[label == "New game"]
    [under] = [
        words
        for words, (left, top, right, _) in lines(simulator)
        if left < x < right and y < top < simulator.app.parts.ui.metrics.bottom_bar
    ]
    assert under == label
    simulator.play([keys.Wait(CALM_MS), keys.Tap(x, y)])
    assert simulator.screen_name == leads_to
    assert simulator.session.saves.games


def test_each_picture_of_the_title_has_its_label_and_both_can_be_tapped():
    simulator = start(SMALLEST)
    assert shown(simulator).split(" eyes ")[1] == (
        "Play Solo How to Top ten Sound on Language Settings"
    )
    simulator.play([keys.Wait(CALM_MS), keys.Tap(*middle_of(simulator, "Language"))])
    simulator.play([keys.Wait(CALM_MS), keys.Tap(*middle_of(simulator, "Deutsch"))])
    assert "Spielen" in shown(simulator)


def test_a_cursor_shows_only_from_a_button_press_to_the_next_tap():
    simulator, player = at_first_turn(drawing=Drawing.ON_DEMAND)
    bare = simulator.picture()
    simulator.press("next")
    assert simulator.picture() != bare
    for _ in range(2):
        player.pick(0)
    assert simulator.picture() == bare
    assert "chosen" not in dict(pictured(simulator))


def test_the_keyboard_still_does_everything():
    simulator = start(SMALLEST, pin=PIN)
    simulator.press("prev ok")
    for digit in PIN:
        keyboard = simulator.screen.input
        simulator.press("next")
        while keyboard.pages[0][keyboard.at] != digit:
            simulator.press("next")
        simulator.press("ok")
    simulator.press("wait:300 next ok")
    assert simulator.screen.keys[simulator.screen.at] == "volume"
    simulator.press("back ok ok ok")
    assert simulator.screen_name == "play.turn"


def test_staff_tap_in_a_pin_and_a_name():
    simulator = start(SMALLEST, pin=PIN)
    player = Player(simulator)
    player.open("operator")
    for digit in PIN:
        simulator.play([keys.Wait(CALM_MS), keys.Tap(*middle_of(simulator, digit))])
    player.open("name")
    player.type("Café 21")
    player.press("ok")
    assert simulator.app.parts.settings["name"] == "Café 21"


def test_a_tap_wakes_the_device_and_does_nothing_else():
    simulator = start("pico-touch28", dim_after=10, sleep_after=30)
    simulator.device.battery_powered, simulator.step_ms = True, 100
    simulator.run(31_000)
    assert simulator.device.brightness == 0
    simulator.step_ms = 5
    simulator.play([keys.Tap(*simulator.menu.places[0])])
    assert (simulator.device.brightness, simulator.screen_name) == (100, "menus.title")


def test_a_tap_restarts_a_game_that_has_stopped(capsys):
    simulator = Simulator(SMALLEST, drawing=Drawing.NONE)
    (simulator.drive / "boards_data/320x240.art").write_bytes(b"")
    simulator.power_on().press("wait:1100 tap:5,5")
    assert simulator.resets
    assert "is damaged" in capsys.readouterr().err
